# Dominate, with a square in place of the circle.
format: 1
id: dominate-box
name: Dominate in a box
system: kings-of-war
about: Get the most unit strength into a square at the centre.

params:
  side: { type: length, default: 24, min: 2, max: depth, about: Side of the square }

zones:
  centre:
    box: { x: [(width - side) / 2, (width + side) / 2], y: [(depth - side) / 2, (depth + side) / 2] }

scoring:
  - when: game-end
    count: centre

balance: true # by the system's table
max: balance_total
