# Quarters held by army points, where the far ones are worth three times the near ones.
format: 1
id: here-we-stand
name: Here We Stand
system: kings-of-war
about: From round 2, score each quarter in which you have more army points, and enough of them.
credit: After a test scenario for A Song of Ice and Fire, by CMON, as asoiafbuilder.com gives it.

params:
  near_vp: { type: whole, default: 1, min: 0, max: 20, about: Points for a quarter on your own side }
  far_vp: { type: whole, default: 3, min: 0, max: 20, about: Points for a quarter on the enemy's side }
  garrison: { default: army_points / 8, min: 0, about: The army points that it takes to hold a quarter }

zones:
  a-left: { box: { x: [0, width / 2], y: [0, depth / 2] } }
  a-right: { box: { x: [width / 2, width], y: [0, depth / 2] } }
  b-left: { box: { x: [0, width / 2], y: [depth / 2, depth] } }
  b-right: { box: { x: [width / 2, width], y: [depth / 2, depth] } }

scoring:
  - when: round-end
    if: round >= 2
    hold:
      a-left: { a: near_vp, b: far_vp }
      a-right: { a: near_vp, b: far_vp }
      b-left: { a: far_vp, b: near_vp }
      b-right: { a: far_vp, b: near_vp }
    by: cost
    at_least: garrison

rulings:
  - { basis: ours, rule: The source asks for 5 army points; we take that as an eighth of an army., params: [garrison] }
