# One small hill. Having more is not enough: it takes twice as many.
format: 1
id: take-and-hold
name: Take and Hold
system: warlord
about: End with twice the enemy's models wholly on the hill for a minor win, or with the only ones for a major win.
credit: After a scenario for The Lord of the Rings Strategy Battle Game, by Games Workshop.

params:
  radius: { type: length, default: 3, min: 2, max: 12, about: Radius of the hill }
  odds: { default: 2, min: 1, max: 5, about: How many times the enemy's models a minor win takes }

zones:
  hill: { circle: { x: width / 2, y: depth / 2, radius: radius }, keep_clear: [obstruction] }

scoring:
  - when: game-end
    count: hill
    in: wholly
    by: models
    if: counted > 0 and counted >= odds * enemy_counted
    points: if(enemy_counted == 0, 2, 1)

max: 2

rulings:
  - basis: ours
    rule: The armies deploy as usual and play a fixed number of rounds. The source has them arrive at random.
