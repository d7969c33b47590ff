# Scoring every round, by comparing how many zones each side holds.
format: 1
id: table-quarters
name: Table Quarters
system: kings-of-war
about: From the second round on, the side that holds more quarters scores at the end of each round.

params:
  from_round: { type: whole, default: 2, min: 1, max: 20, about: The first round that scores }
  round_vp: { type: whole, default: 1, min: 0, max: 100, about: Points for holding more quarters }

zones:
  a-left: { box: { x: [0, width / 2], y: [0, depth / 2] } }
  a-right: { box: { x: [width / 2, width], y: [0, depth / 2] } }
  b-left: { box: { x: [0, width / 2], y: [depth / 2, depth] } }
  b-right: { box: { x: [width / 2, width], y: [depth / 2, depth] } }

scoring:
  - when: round-end
    if: round >= from_round and held > enemy_held
    hold: [a-left, a-right, b-left, b-right] # in a list, each zone counts 1 towards `held`
    points: round_vp
