# A worth that depends on the round, and an early win.
format: 1
id: rising-stakes
name: Rising Stakes
system: kings-of-war
about: The centre is worth more each round, and the first side to reach ten points wins.

params:
  radius: { type: length, default: 9, min: 1, max: 24, about: Radius of the circle }
  step_vp: { type: whole, default: 1, min: 1, max: 100, about: "The circle pays this many points, times the round" }
  target: { type: whole, default: 10, min: 1, max: 1000, about: Points that win at once }

zones:
  centre: { circle: { x: width / 2, y: depth / 2, radius: radius } }

scoring:
  - when: round-end
    hold: { centre: step_vp * round }

endings:
  win_if: points >= target
