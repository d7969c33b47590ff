# No zones at all: only army points destroyed. Nobody dies under the scatter model, so there it always draws.
format: 1
id: attrition
name: Attrition
system: kings-of-war
about: A point for destroying more in each round, and two for a clear lead at the end.

params:
  round_vp: { type: whole, default: 1, min: 0, max: 100, about: Points for destroying more army points in a round }
  lead_share: { default: 0.1, min: 0.01, max: 1, about: "The lead that counts at the end, as a share of the army size" }
  lead_vp: { type: whole, default: 2, min: 0, max: 100, about: Points for that lead }

scoring:
  - name: the bloodier round
    when: round-end
    if: round_destroyed > enemy_round_destroyed
    points: round_vp
  - name: a clear lead
    when: game-end
    if: destroyed - enemy_destroyed >= lead_share * army_points
    points: lead_vp
