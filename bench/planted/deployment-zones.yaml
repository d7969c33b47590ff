# The first player starts 12" nearer to the enemy's half than the second does.
format: 1
id: deployment-zones
name: Uneven zones
system: kings-of-war

params: { deploy_first: 18, deploy_second: 6 }

zones:
  enemy-half: { box: { x: [0, width], y: [depth / 2, depth] }, seen_from: each }

scoring:
  - { when: round-end, count: enemy-half }
