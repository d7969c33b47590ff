format: 1
id: invade
name: Invade
system: kings-of-war
about: Get the most unit strength into the opponent's half.
credit: From Kings of War, third edition, by Mantic Games, as Shroud of the Reaper's area scenarios give it.

params:
  line: { type: length, default: depth / 2, min: 1, max: depth - 1, about: How far from its own edge a unit must get }
  strength_vp: { default: 1, min: 0, max: 100, about: Points for each point of unit strength that counts }

zones:
  # Written as side a sees it, and turned round for side b.
  enemy-half: { box: { x: [0, width], y: [line, depth] }, seen_from: each }

scoring:
  - when: game-end
    count: { enemy-half: strength_vp }
    in: majority
    by: strength

balance: true # by the system's table
max: balance_total
