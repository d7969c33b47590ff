format: 1
id: pillage
name: Pillage
about: The players scatter markers before they choose sides. Each pays whoever holds it at the end.

params:
  markers:
    type: dice
    default: d3 + if(width <= 48, 2, 4)
    min: 1
    max: 12
    about: How many markers are placed

setup:
  - { place: marker, count: markers, before_sides: true, starts: roll-off, apart: apart, edge_gap: edge_gap }

scoring:
  - { when: game-end, hold: marker, within: range }

rulings:
  - basis: base
    rule: The players take turns to place d3+4 markers, or d3+2 on a 4' table. The winner of a roll-off then picks an edge.
    params: [markers]
