format: 1
id: salt-the-earth
name: Salt the Earth
about: Seven markers pay their holders at the end, and any but the central one may be destroyed before then.

params:
  markers:
    type: whole
    default: if(width <= 48, 4, 6)
    min: 0
    max: 12
    about: How many markers the players place

setup:
  - { place: centre, at: [[width / 2, depth / 2]] }
  - { place: marker, count: markers, before_sides: true, starts: roll-off, apart: apart, edge_gap: edge_gap }

scoring:
  - { when: turn-end, if: own_turn, hold: marker, within: range, points: 0, after: destroy, optional: true }
  - { when: game-end, hold: [centre, marker], within: range }

rulings:
  - basis: base
    rule: Each player places three markers, or two on a 4' table. As your turn ends, you may destroy any placed marker that you hold.
    params: [markers]
