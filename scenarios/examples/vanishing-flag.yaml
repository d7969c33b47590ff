# A set-up roll that decides which zone goes away.
format: 1
id: vanishing-flag
name: Vanishing Flag
system: warmachine
about: Three flags on the centre line. One of them vanishes at random after the first round.

params:
  inset: { type: length, default: 10, min: 0, max: width / 2, about: From each side edge to its flag }
  range: { type: length, default: 4, min: 0, max: 12, about: A model with any part this near a flag counts for it }
  last_round: { type: whole, default: 1, min: 0, max: 20, about: The last round with all three flags }
  flag_vp: { type: whole, default: 1, min: 0, max: 100, about: Points for a flag at the end of each round }

setup:
  - { roll: vanishing, dice: d3, secret_until: last_round } # the players learn it as that round ends

zones:
  left: { marker: { x: inset, y: depth / 2 }, exists: round <= last_round or vanishing != 1 }
  middle: { marker: { x: width / 2, y: depth / 2 }, exists: round <= last_round or vanishing != 2 }
  right: { marker: { x: width - inset, y: depth / 2 }, exists: round <= last_round or vanishing != 3 }

scoring:
  - when: round-end
    hold: { left: flag_vp, middle: flag_vp, right: flag_vp }
    within: range
    holder: alone # any enemy in range denies it

endings:
  lose_last: caster
