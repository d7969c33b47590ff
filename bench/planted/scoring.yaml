# The same hill pays the first player twice as much.
format: 1
id: scoring
name: Uneven points
system: kings-of-war

zones:
  hill: { circle: { x: width / 2, y: depth / 2, radius: 12 } }

scoring:
  - { when: game-end, count: { hill: { first: 2, second: 1 } } }
