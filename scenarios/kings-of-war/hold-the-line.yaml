format: 1
id: hold-the-line
name: Hold the Line
system: kings-of-war
about: Three boxes along the centre line, each held by the greater unit strength.
credit: By Shroud of the Reaper (shroudofthereaper.co.uk).

params:
  band_depth: { type: length, default: 12, min: 1, max: depth, about: "Depth of the boxes, across the centre line" }
  middle_width:
    type: length
    default: width / 3
    min: 1
    max: width - 2
    about: Width of the middle box; the flanks share the rest
  middle_vp: { type: whole, default: 3, min: 0, max: 100, about: Points for the middle box }
  flank_vp: { type: whole, default: 2, min: 0, max: 100, about: Points for each flank box }
  owners_choice: { default: true, about: The owner picks a box for a unit that has no majority in any }

zones:
  left:
    box: { x: [0, (width - middle_width) / 2], y: &band [(depth - band_depth) / 2, (depth + band_depth) / 2] }
  middle:
    box: { x: [(width - middle_width) / 2, (width + middle_width) / 2], y: *band }
  right:
    box: { x: [(width + middle_width) / 2, width], y: *band }
  # All three together. It pays nothing itself.
  band:
    box: { x: [0, width], y: *band }

scoring:
  - when: game-end
    hold: { left: flank_vp, middle: middle_vp, right: flank_vp }
    in: majority
    by: strength
    owners_choice: owners_choice
    choice_within: band # a unit that is mostly outside the band has no choice

max: middle_vp + 2 * flank_vp

rulings:
  - { basis: site, rule: The middle box pays 3 and each flank 2., params: [middle_vp, flank_vp] }
  - basis: ours
    rule: Only a unit that is more than half in the band gets its owner's choice.
    params: [owners_choice]
  - basis: ours
    rule: The first player declares every undecided unit, then the second. Each plays for the best margin, then for the most points.
    params: [owners_choice]
