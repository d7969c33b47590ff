format: 1
id: push
name: Push
about: Each army starts with counters, and one more lies at the centre. They pay more when carried into the enemy half.

params:
  counters: { default: d3, min: 1, max: 6, about: How many counters each player has }
  home_vp: { type: whole, default: 1, min: 0, max: 100, about: Points for a counter that is carried }
  away_vp:
    { type: whole, default: 2, min: 0, max: 100, about: Points for one whose carrier is wholly in the enemy half }

setup:
  - { roll: each, dice: counters }
  - { place: centre, at: [[width / 2, depth / 2]] }
  - { place: own, count: 2 * each, by: chance, area: { box: { x: [3, width - 3], y: [1, 3] }, seen_from: each } }

tokens:
  centre: { carrier_has: Laden }
  own: { carrier_has: Laden, given: 6 }

zones:
  enemy-half: { box: { x: [0, width], y: [depth / 2, depth] }, seen_from: each }

scoring:
  - when: game-end
    if: strength_limit
    hold: &worths
      centre: if(carrier_in, away_vp, home_vp)
      own: if(carrier_in, away_vp, home_vp)
    holder: carrier
    carried_into: enemy-half
    in: wholly
    per_carrier: strength
  - { when: game-end, if: not strength_limit, hold: *worths, holder: carrier, carried_into: enemy-half, in: wholly }

rulings:
  - basis: base
    rule: A unit with strength takes a counter by ending its move on it. Its speed is then 5 at most. Whoever routs it in melee takes its counters, and otherwise they fall where it stood.
  - basis: base
    rule: One roll gives both players their number of counters, which they hand to units after deploying. A counter pays 2 if its carrier is wholly in the enemy half, and otherwise 1.
    params: [counters, home_vp, away_vp]
