format: 1
id: kill
name: Kill
about: Whoever routs more points wins, if the lead is a tenth of an army or more.

params:
  margin: { default: 0.1, min: 0, max: 1, about: A lead of less than this share of the army size is a draw }

scoring:
  - when: game-end
    if: destroyed > enemy_destroyed and destroyed - enemy_destroyed >= margin * army_points
    points: 1

rulings:
  - basis: base
    rule: A lead of under a tenth of the army size is a draw.
    params: [margin]
