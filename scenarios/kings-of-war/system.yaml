# What every Kings of War scenario shares: the table, the turns, the terrain and the armies.
format: 1
id: kings-of-war
name: Kings of War
scenarios:
  - hold-the-line
  - control
  - dominate
  - invade
  - hold-the-flanks
  - kill-zone
  - defend-and-invade
  - total-recall
  - deep-strike
  - squared-lines
turns: alternate

params:
  width: { type: length, default: 72, min: 24, max: 300, about: The table's long side }
  depth: { type: length, default: 48, min: 24, max: 300, about: The table from one player's edge to the other's }
  army_points: { type: whole, default: 2000, min: 250, max: 50000, about: The size of each drawn army }
  rounds: { type: whole, default: 6, min: 1, max: 20, about: Rounds that are always played }
  extra_round: { default: 0.5, min: 0, max: 1, about: The chance of one more round }
  deploy_first:
    type: length
    default: max(6, depth / 2 - 12)
    min: 1
    max: depth / 2
    about: Depth of the first player's deployment zone
  deploy_second:
    type: length
    default: max(6, depth / 2 - 12)
    min: 1
    max: depth / 2
    about: Depth of the second player's deployment zone
  terrain_count: { type: whole, default: 10, min: 0, max: 200, about: Pieces of terrain; 0 is a bare table }
  terrain_size: { type: length, default: 11, min: 3, max: 18, about: The most that a piece of terrain measures across }
  terrain_gap:
    type: length
    default: 3
    min: 0
    max: 12
    about: The gap between pieces of terrain, where there is room for it
  clear_markers: { default: true, about: Move an obstruction off a marker }
  marker_gap: { type: length, default: 3, min: 0, max: 12, about: The gap that is then left between the two }
  small_width: { type: length, default: 48, min: 0, max: 300, about: A table this wide or narrower is a small one }
  balance_total:
    type: whole
    default: if(width <= small_width, 5, 7)
    min: 3
    max: 100
    about: Balancing squeezes two totals into this many points
  balance_narrow:
    type: whole
    default: 2
    min: 0
    max: 100
    about: Totals this far apart or less balance to the narrowest win
  balance_clear:
    type: whole
    default: 4
    min: 0
    max: 100
    about: Totals this far apart or less balance to the next win up
  flank_attacks:
    type: whole
    default: 2
    min: 1
    max: 10
    about: A charger's attacks are multiplied by this in a flank
  rear_attacks:
    { type: whole, default: 3, min: 1, max: 10, about: A charger's attacks are multiplied by this in the rear }
  standoff: { type: length, default: 1, min: 0, max: 6, about: Only a charge may end this near an enemy }
  special_rules: { default: true, about: Play units' special rules and spells }
  first_turn_rolled: { default: true, about: Who goes first is settled after deployment and scouting }

pieces:
  base: rectangle
  needs: [strength]
  # A list may give a unit's type and size in place of its width and depth. `Hero (Cav)` is one model of Cavalry.
  types:
    Infantry:
      also: [Inf]
      base: 20mm
      sizes: { troop: 100x40mm, regiment: 100x80mm, horde: 200x80mm, legion: 200x120mm }
    Heavy Infantry:
      also: [Hvy Inf, Hv Inf, Heavy Inf]
      base: 25mm
      sizes: { troop: 125x50mm, regiment: 125x100mm, horde: 250x100mm, legion: 250x150mm }
    Large Infantry:
      also: [Lrg Inf, Large Inf]
      base: 40mm
      sizes: { regiment: 120x40mm, horde: 120x80mm, legion: 240x80mm }
    Monstrous Infantry:
      also: [Mon Inf]
      base: 50mm
      sizes: { regiment: 150x50mm, horde: 150x100mm, legion: 300x100mm }
    Swarm: { also: [Swa, Swm], base: 40mm, sizes: { regiment: 120x40mm, horde: 120x80mm, legion: 240x80mm } }
    Cavalry:
      also: [Cav]
      base: 25x50mm
      sizes: { troop: 125x50mm, regiment: 125x100mm, horde: 250x100mm }
      special: Cavalry
    Large Cavalry:
      also: [Lrg Cav, Large Cav]
      base: 50mm
      sizes: { regiment: 150x50mm, horde: 150x100mm, legion: 300x100mm }
      special: Cavalry
    Chariot:
      also: [Cht]
      base: 50x100mm
      sizes: { troop: 100x100mm, regiment: 150x100mm, horde: 200x100mm, legion: 150x200mm }
    Monster: { also: [Mon], base: 50mm }
    Titan: { also: [Ttn], base: 75mm }
    War Engine: { also: [War Eng, War Machine], base: 50mm, special: War Engine }
    Hero: { base: 20mm }
scoring: { in: majority, by: strength }

# The first row that fits turns the higher and the lower total into points.
balancing:
  # usual  small
  - { if: high + low <= balance_total, points: [high, low] } # they stand
  - { if: high == low, points: [floor(balance_total / 2), floor(balance_total / 2)] } # 3–3    2–2
  - { if: low == 0, points: [balance_total, 0] } # 7–0    5–0
  - if: high - low <= balance_narrow # 4–3    3–2
    points: [floor(balance_total / 2) + 1, ceil(balance_total / 2) - 1]
  - if: high - low <= balance_clear and balance_total > 4 # 5–2    4–1
    points: [floor(balance_total / 2) + 2, ceil(balance_total / 2) - 2]
  - { points: [balance_total - 1, 1] } # 6–1    4–1

terrain:
  gap: terrain_gap
  try: [{ terrain_count: 0 }, { terrain_count: 16 }]
  # A rectangle's sides stop at 0.7 of terrain_size, so that its diagonal is within it too.
  kinds:
    forest:
      outline: round
      size: [0.6 * terrain_size, terrain_size]
      height: 6
      blocks_sight: true
      slows: true
      cover: true
    hill:
      outline: rectangle
      size: [0.45 * terrain_size, 0.7 * terrain_size]
      height: 3
      restricted: true
      blocks_sight: true
      raised: true
    obstruction:
      outline: rectangle
      size: [0.3 * terrain_size, 0.55 * terrain_size]
      height: 9
      restricted: true
      blocks: true
      blocks_sight: true
    obstacle:
      outline: wall
      size: [0.55 * terrain_size, 0.8 * terrain_size]
      thickness: [0.5, 1]
      height: 2
      slows: true
      cover: true
    water: { outline: round, size: [0.45 * terrain_size, 0.75 * terrain_size], height: 0, slows: true, cover: true }
    rough: { outline: rectangle, size: [0.45 * terrain_size, 0.7 * terrain_size], height: 1, slows: true, cover: true }
  # terrain_count takes pieces from this list in order, and starts again at its end.
  spread:
    count: terrain_count
    pieces: [forest, hill, obstruction, obstacle, water, forest, hill, obstruction, obstacle, rough]

# The columns that an army file gives for a battle, and what each may hold.
stats:
  speed: { min: 0, max: 30, needed: true }
  attacks: { min: 0, max: 100, needed: true }
  melee: { min: 2, max: 6, needed: true }
  power: { min: 0, max: 5 }
  defence: { min: 2, max: 6, needed: true }
  waver: { min: 0, max: 100 }
  rout: { min: 3, max: 100, needed: true }
  range: { min: 0, max: 100 }
  shots: { min: 0, max: 100 }
  ranged: { min: 2, max: 6 }
  shot_power: { min: 0, max: 5 }
  height: { min: 0, max: 20, default: 2 }

battle:
  rules: regiments
  # What happens in a turn. The player picks the order of its units under `activate`, and not under `each`.
  steps:
    start: [scout]
    turn:
      - activate: [regenerate, move]
      - each: [act, shoot]
      - shot-nerve
      - fight
      - nerve
      - regroup
  # The dice of one attack. `skill` and `power` are the weapon's, and `defence` is the target's.
  attack:
    - { stage: hit, roll: d6, needs: skill }
    - { stage: wound, roll: d6, needs: defence - power }
  flank_attacks: flank_attacks
  rear_attacks: rear_attacks
  standoff: standoff
  cover_bonus: 1
  abilities: special_rules
  first_turn_rolled: first_turn_rolled

# `n` is the number in brackets after a rule's name, or what the dice there come to.
abilities:
  # What a unit is.
  Cavalry:
    about: It rides, which matters to a phalanx
  War Engine:
    about: Suffers treble attacks from any side, and cannot go at the double, charge or cross an obstacle
    effects: [{ against: { multiple: 3 }, may_not: [flank, carry, double, make_charges, cross_obstacles] }]
  Individual:
    about: Turns freely, blocks no sight, yields unless the mover is disordered, is harder to shoot, and has no flank or rear
    effects:
      - { may: [pivot_freely, pivot_twice, aim_on_the_move], may_not: [flank, block_sight, block_charges, carry] }
      - { against: { hit: -1 }, when: [shot] }
  Mighty:
    about: An individual that does not yield
    effects: [{ may: [block_charges] }]

  Laden:
    about: It carries loot, so its speed is 5 at most, and it cannot fly, pivot twice, charge further or be surged
    effects: [{ add: { top_speed: 5 }, may_not: [fly, pivot_twice, charge_further, be_pushed] }]

  # Moving.
  Fly:
    about: Moves over anything, unless it is disordered
    effects:
      - { may: [fly], unless: [disordered] }
      - { may_not: [pivot_twice], when: [disordered] }
  Nimble:
    about: Has one more pivot
    effects: [{ may: [pivot_twice] }]
  Pathfinder:
    about: Is slowed and hindered only by obstacles
    effects: [{ may: [cross_rough] }]
  Strider:
    about: Its charges are never hindered
    effects: [{ may: [charge_unhindered] }]
  Scout:
    about: Advances or goes at the double before the first turn
    effects: [{ may: [scout] }]
  Shambling:
    about: Cannot go at the double
    effects: [{ may_not: [double] }]
  Wild Charge:
    about: Charges n inches further
    effects: [{ add: { charge: n } }]
  Fury:
    about: May strike back while wavering
    effects: [{ may: [charge_wavering] }]

  # Attacking.
  Crushing Strength:
    { about: Adds n to damage rolls in melee, also: [CS], effects: [{ add: { power: n }, when: [melee] }] }
  Thunderous Charge:
    about: Adds n to damage rolls in melee, 1 less if hindered, and nothing if disordered
    also: [TC]
    effects:
      - { add: { power: n }, when: [melee], unless: [disordered, hindered] }
      - { add: { power: "max(0, n - 1)" }, when: [melee, hindered], unless: [disordered] }
  Downhill Charge:
    about: A charge off a hill is a thunderous one, unless it is a flier's or its target is on a hill
    everyone: true
    effects: [{ add: { power: 1 }, when: [melee, downhill], unless: [disordered, hindered] }]
  Piercing:
    about: Adds n to the damage rolls of its shots
    effects: [{ add: { power: n }, when: [shot] }]
  Elite:
    about: Rolls each 1 to hit again
    effects: [{ reroll: [hit_ones], unless: [spell] }]
  Vicious:
    about: Rolls each 1 to damage again
    effects: [{ reroll: [damage_ones], unless: [spell] }]
  Steady Aim:
    about: Shoots as well after moving
    effects: [{ may: [aim_on_the_move] }]
  Pot Shot:
    about: Shoots at a further -1 after moving
    effects: [{ add: { hit: -1 }, when: [shot, moved] }]
  Reload:
    about: Cannot shoot after moving
    effects: [{ may_not: [shoot_on_the_move] }]
  Duelist:
    about: Trebles its attacks on individuals
    effects: [{ add: { multiple: 3 }, versus: [Individual] }]
  Brutal:
    about: Adds n to the nerve roll of a unit that it hurts in melee
    effects: [{ add: { nerve_roll: n }, when: [melee] }]
  Shattering:
    about: Adds 1 to the nerve roll of a unit that its shots hurt
    effects: [{ add: { nerve_roll: 1 }, when: [shot] }]
  Blast:
    about: Each of its hits becomes n
    effects: [{ add: { hits: n }, unless: [spell] }]
  Ignore Cover:
    about: Its shots are no worse for cover
    effects: [{ may: [ignore_cover] }]
  Indirect:
    about: Cannot shoot at a unit within 12"
    effects: [{ add: { least_range: 12 } }]

  # Lasting.
  Phalanx:
    about: >-
      A charge on its front is not thunderous, and is at -1 to hit for riders and fliers that are not hindered. A unit
      that it disorders is not nimble
    effects:
      - { may: [hamper] }
      - { cancels: [Thunderous Charge, Downhill Charge], when: [melee, front] }
      - { against: { hit: -1 }, when: [melee, front], unless: [hindered], versus: [Cavalry, Fly] }
  Ensnare:
    about: A charge on its front is at -1 to hit, and a unit that it disorders is not nimble
    effects: [{ may: [hamper] }, { against: { hit: -1 }, when: [melee, front] }]
  Stealthy:
    about: Shots at it are at -1 to hit
    effects: [{ against: { hit: -1 }, when: [shot] }]
  Inspiring:
    about: A rout within 6" is rolled again
    effects: [{ reroll: [rout], aura: 6 }]
  Very Inspiring:
    about: A rout within 9" is rolled again
    effects: [{ reroll: [rout], aura: 9 }]
  Headstrong:
    about: Where it would waver, on a 3 or more it is only disordered
    effects: [{ add: { shrug: 3 } }]
  Rallying:
    about: Friends within 6" have n more nerve
    effects: [{ add: { nerve: n }, aura: 6 }]
  Dread:
    about: Enemies within 6" have 1 less nerve
    effects: [{ add: { nerve: -1 }, aura: 6, affects: enemies }]
  Regeneration:
    about: Before its order, each point of damage comes off on a roll of n or more
    n: 5
    n_range: [2, 6]
    effects: [{ add: { regenerate: n } }]
  Lifeleech:
    about: Loses a point of damage for each that it does in melee, up to n
    effects: [{ add: { leech: "min(3, n)" } }]
  Iron Resolve:
    { about: Loses a point of damage when it holds steady in a nerve test, effects: [{ add: { recover: 1 } }] }

  # Spells. Each rolls n dice for 4+, in place of a shot.
  Spellcaster:
    about: It has spells
  Lightning Bolt:
    about: A 24" attack that adds 1 to its damage rolls
    n: 3
    action: { does: attack, range: 24, dice: n, power: 1 }
  Fireball:
    about: A 12" attack
    n: 8
    action: { does: attack, range: 12, dice: n }
  Heal:
    {
      about: Each success takes a point of damage off a friend within 12",
      n: 3,
      action: { does: heal, range: 12, dice: n },
    }
  Bane Chant:
    about: Any success blesses a friend within 12" for this turn
    n: 2
    action: { does: grant, grants: Blessed, range: 12, dice: n }
  Blessed:
    about: Adds 1 to damage rolls in melee
    effects: [{ add: { power: 1 }, when: [melee] }]
  Surge:
    about: Each success moves a shambling friend within 12" an inch ahead, and meeting an enemy is a charge
    n: 8
    action: { does: push, only: Shambling, range: 12, dice: n }

armies:
  roster: roster.csv
  usual_points: [1500, 2000, 2300]
  required: { hero: 1 }
  one_per: { hero: 600 }
  only_with: { Surge: Shambling }
  styles:
    balanced:
      about: Some of everything
      shares: { infantry: 28, heavy: 14, cavalry: 15, shooters: 8, skirmishers: 5, monster: 11, flier: 7, hero: 12 }
    fast:
      about: Cavalry and swift beasts
      shares: { cavalry: 42, skirmishers: 12, flier: 22, infantry: 14, hero: 10 }
    shooting:
      about: Bows and engines behind a line
      shares: { shooters: 34, artillery: 8, infantry: 30, heavy: 12, monster: 10, hero: 6 }
    horde: { about: Many cheap bodies, shares: { levy: 40, infantry: 24, monster: 22, hero: 14 } }
    elite: { about: Few hard units, shares: { heavy: 48, cavalry: 16, monster: 18, infantry: 10, hero: 8 } }

rulings:
  - basis: base
    rule: The table is 72" by 48", and each deployment zone ends 12" short of the centre line (we keep it at least 6" deep).
    params: [width, depth, deploy_first, deploy_second]
  - basis: base
    rule: A game lasts six rounds, and a seventh half of the time.
    params: [rounds, extra_round]
    try: [{ extra_round: 0 }, { extra_round: 1 }]
  - basis: base
    rule: >-
      A table has two forests, two hills, two obstructions, two obstacles, one piece of water and one of rough ground, a
      few inches apart. Hills and obstructions stay out of the deployment zones.
    params: [terrain_count, terrain_size, terrain_gap]
  - basis: ours
    rule: >-
      The book leaves the heights of terrain to the players. Ours are 9 for an obstruction, 6 for a forest, 3 for a hill
      and 1 for rough ground, and water is flat.
  - basis: base
    rule: In a battle, attacks are doubled in a flank and trebled in the rear, and only a charge ends within 1" of an enemy.
    params: [flank_attacks, rear_attacks, standoff]
  - basis: base
    rule: Units have the commonest special rules and five spells.
    params: [special_rules]
    try: [{ special_rules: false }]
  - basis: base
    rule: >-
      Who goes first is settled after deployment and scouting, unless the zones already show it. In half of the games the
      first player has also deployed first.
    params: [first_turn_rolled]
  - basis: ours
    rule: The table is drawn with no thought for the scenario; an obstruction within 3" of a marker is then moved aside.
    params: [clear_markers, marker_gap]
  - basis: site
    rule: >-
      Where a scenario balances, totals that add up to more than 7 become 3–3 if equal, 7–0 if the loser has none, 4–3
      if up to 2 apart, 5–2 if up to 4 apart, and otherwise 6–1. On a small table the limit is 5, with 2–2 and 5–0.
    params: [balance_total, balance_narrow, balance_clear, small_width]
  - basis: ours
    rule: On a small table the other wins balance to 3–2 if up to 2 apart, and otherwise to 4–1.
    params: [balance_narrow, balance_clear]
