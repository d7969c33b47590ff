# What every Warlord scenario shares.
format: 1
id: warlord
name: Warlord
scenarios: [the-platform]
turns: deck

params:
  width: { type: length, default: 48, min: 24, max: 300, about: The table along the players' edges }
  depth: { type: length, default: 48, min: 24, max: 300, about: The table from one player's edge to the other's }
  army_points: { type: whole, default: 1000, min: 250, max: 20000, about: The size of each drawn army }
  rounds: { type: whole, default: 5, min: 1, max: 20, about: Rounds in a game }
  deploy_first:
    type: length
    default: 12
    min: 1
    max: depth / 2
    about: Depth of the first player's deployment zone
  deploy_second:
    type: length
    default: 12
    min: 1
    max: depth / 2
    about: Depth of the second player's deployment zone
  terrain_count: { type: whole, default: 6, min: 0, max: 200, about: Pieces of terrain; 0 is a bare table }
  terrain_size: { type: length, default: 8, min: 3, max: 18, about: The most that a piece of terrain measures across }
  terrain_gap:
    type: length
    default: 3
    min: 0
    max: 12
    about: The gap between pieces of terrain, where there is room for it
  charge_bonus:
    type: length
    default: 2
    min: 0
    max: 12
    about: A charge goes this much further than a model's move
  rough_cost: { type: length, default: 3, min: 0, max: 12, about: Movement lost for crossing slow ground }
  cover_bonus: { type: whole, default: 2, min: 0, max: 10, about: Defence that cover adds against shots }
  troop_size:
    default: 5.5
    min: 1
    max: 50
    about: Troops have from half to twice this many models, where the army does not name them
  special_rules: { default: true, about: Play models' special rules and spells }

pieces:
  base: square
  base_sizes: [1, 1.5, 2]
  needs: [size, cost]
scoring: { in: centre, by: size }

terrain:
  gap: terrain_gap
  try: [{ terrain_count: 0 }, { terrain_count: 12 }]
  kinds:
    forest: { outline: round, size: [0.6 * terrain_size, terrain_size], blocks_sight: true, slows: true, cover: true }
    obstruction:
      outline: rectangle
      size: [0.4 * terrain_size, 0.7 * terrain_size]
      restricted: true
      blocks: true
      blocks_sight: true
    obstacle:
      outline: wall
      size: [0.5 * terrain_size, 0.9 * terrain_size]
      thickness: [0.5, 1]
      slows: true
      cover: true
    hill:
      outline: round
      size: [0.6 * terrain_size, terrain_size]
      restricted: true
      blocks_sight: true
      raised: true
    rough: { outline: rectangle, size: [0.5 * terrain_size, 0.7 * terrain_size], slows: true }
  # terrain_count takes pieces from this list in order, and starts again at its end.
  spread:
    count: terrain_count
    pieces: [forest, obstruction, obstacle, hill, forest, rough]

# The columns that an army file gives for a battle, and what each may hold.
stats:
  speed: { min: 0, max: 30, needed: true }
  attacks: { min: 0, max: 100, needed: true }
  melee: { min: 0, max: 30, needed: true }
  defence: { min: 0, max: 40, needed: true }
  health: { min: 1, max: 50, needed: true }
  range: { min: 0, max: 100 }
  shots: { min: 0, max: 100 }
  ranged: { min: 0, max: 30 }
  discipline: { min: 1, max: 20, default: 5 }

battle:
  rules: warbands
  # What happens in a turn. The player picks the order of its units under `activate`, and not under `each`.
  steps:
    turn:
      - activate: [burn, move]
      - each: [act, shoot]
      - fight
      - withdraw
    round_end: [poison]
  # The dice of one attack. `skill` is the weapon's, and `defence` is the target's.
  attack:
    - { stage: hit, roll: d10, needs: defence - skill }
  charge_bonus: charge_bonus
  rough_cost: rough_cost
  cover_bonus: cover_bonus
  troop_size: troop_size
  troop_leaders: [warlord, leader]
  troop_solos: [monster, hero]
  shoot_then_move: true
  abilities: special_rules

# `n` is the number in brackets after a rule's name.
abilities:
  Tough:
    about: Survives a killing wound if a d10 plus n comes to 10
    n: 2
    effects: [{ add: { survive: "max(2, 10 - n)" } }]
  Reach:
    about: Strikes at 1", so from behind a friend
    effects: [{ add: { reach: 1.1 } }]
  First Strike:
    about: When it attacks, its wounds count before its target strikes back
    effects: [{ may: [strike_first] }]
  Flyer:
    about: Moves over models and terrain
    effects: [{ may: [fly] }]
  Tactician:
    about: Adds a card for its side to each round's deck
    effects: [{ add: { cards: 1 } }]
  Heal:
    about: Rolls n dice for 5+, each of which takes a wound off a friend within 6"
    n: 2
    action: { does: heal, range: 6, dice: n, needs: 5 }
  Blast:
    about: An attack at n on a model within 12", and on all within 1" of it
    n: 4
    action: { does: attack, range: 12, power: n, blast: 1 }

armies:
  roster: roster.csv
  usual_points: [750, 1000, 1500]
  required: { warlord: 1, leader: 3 }
  styles:
    balanced:
      { about: Some of everything, shares: { soldier: 50, archer: 16, brute: 12, monster: 8, hero: 6, leader: 8 } }
    fast: { about: Riders and skirmishers, shares: { rider: 36, flier: 12, skirmisher: 37, soldier: 7, leader: 8 } }
    shooting: { about: Bows behind a line, shares: { archer: 46, soldier: 36, hero: 10, leader: 8 } }
    horde: { about: Many cheap bodies, shares: { rabble: 45, soldier: 30, brute: 13, leader: 12 } }
    elite: { about: Veterans and monsters, shares: { veteran: 40, soldier: 32, brute: 18, monster: 10 } }

rulings:
  - basis: base
    rule: The table is 48" square, each side deploys 12" deep, and a game lasts five rounds.
    params: [width, depth, deploy_first, deploy_second, rounds]
    try: [{ rounds: 4 }, { rounds: 6 }]
  - basis: base
    rule: >-
      Each round's deck has a card for each troop. A card names a player, who picks the troop, so the first player only
      deploys first.
  - { basis: ours, rule: "Poison and fire take a wound on a d10 roll of 6 or more. We found no source for the number." }
  - basis: ours
    rule: A table has six pieces of terrain, with no hill or obstruction in a deployment zone.
    params: [terrain_count, terrain_size, terrain_gap]
  - basis: base
    rule: In a battle, a charge goes 2" further than a model's move.
    params: [charge_bonus]
  - basis: ours
    rule: Slow ground costs 3", cover adds 2 to defence, and an army's soldiers are shared out between its leaders.
    params: [rough_cost, cover_bonus, troop_size]
  - basis: ours
    rule: Models have the commonest special rules, and two spells.
    params: [special_rules]
    try: [{ special_rules: false }]
