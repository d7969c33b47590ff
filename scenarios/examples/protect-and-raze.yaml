format: 1
id: protect-and-raze
name: Protect and Raze
system: kings-of-war
about: Burn your markers in the enemy half, and keep the enemy from burning those in yours.
credit: Shroud of the Reaper (shroudofthereaper.co.uk), restated

params:
  markers: { type: whole, default: 3, min: 1, max: 5, about: Markers that each player places }
  protect_vp:
    { type: whole, default: 1, min: 0, max: 100, about: Points for a marker in your own half that you hold at the end }
  first_round: { type: whole, default: 2, min: 1, max: 20, about: The first round in which a marker can be razed }
  from_line: { type: length, default: 6, min: 0, max: depth / 2, about: From the centre line to each placed marker }
  range: { type: length, default: 3, min: 0, max: 12, about: A unit with any part this near a marker counts for it }
  apart: { type: length, default: 12, min: 0, max: 24, about: The least gap between markers }
  edge_gap: { type: length, default: 3, min: 0, max: 12, about: The least gap from a marker to an edge of the table }

setup:
  - { place: centre, at: [[width / 2, depth / 2]] }
  - place: target
    count: 2 * markers
    area: { box: { x: [0, width], y: [depth / 2 + from_line, depth / 2 + from_line] }, seen_from: each }
    starts: roll-off
    apart: apart
    edge_gap: edge_gap

scoring:
  # A side razes only the markers that it placed.
  - when: turn-end
    if: own_turn and round >= first_round
    hold: { target: placed }
    within: range
    after: destroy
  - { when: game-end, hold: centre, within: range }
  - { when: game-end, hold: { target: protect_vp * (1 - placed) }, within: range }

rulings:
  - basis: base
    rule: The greater strength within 3" holds a marker, and one unit may count for several.
    params: [range]
  - basis: base
    rule: The centre, and markers still held in your own half, pay at the end, as in chapter 17 of Mantic's online rules.
    params: [protect_vp]
