# You score what you still hold when your turn comes round, so a marker must survive the enemy's turn.
format: 1
id: capture-and-control
name: Capture and Control
system: warmachine
about: Four placed markers, each worth a point at the start of your turn, and at most three a turn.
credit: After the introductory mission of Warhammer 40,000, by Games Workshop.

params:
  rounds: 5
  markers: { type: whole, default: 4, min: 1, max: 8, about: Markers that the players place in turn }
  range: { type: length, default: 3, min: 1, max: 12, about: How near a marker a model must be }
  most_vp: { type: whole, default: 3, min: 1, max: 8, about: The most that a turn can score }

setup:
  - { place: marker, count: markers, apart: 9, edge_gap: 6 }

scoring:
  - when: turn-end
    if: not own_turn and turn >= 2 and turn < 2 * rounds # the start of your turn, from round 2
    hold: marker
    within: range
    by: models
    points: min(held, most_vp)

max: most_vp * (rounds - 1)

rulings:
  - { basis: ours, rule: Each model within 3" counts one towards holding a marker., params: [range] }
