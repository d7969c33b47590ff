# Side b has a fifth fewer points.
format: 1
id: army-size
name: Uneven armies
system: kings-of-war

sides: { a: { army_points: 2000 }, b: { army_points: 1600 } }
first_turn: a

zones:
  hill: { circle: { x: width / 2, y: depth / 2, radius: 12 } }

scoring:
  - { when: game-end, count: hill }
