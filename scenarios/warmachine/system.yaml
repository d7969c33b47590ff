# What every Warmachine scenario shares. Its tables follow Scenic Steamroller's set-up.
format: 1
id: warmachine
name: Warmachine
scenarios: [scenic-steamroller]
turns: alternate

params:
  width: { type: length, default: 48, min: 24, max: 300, about: The table along the players' edges }
  depth: { type: length, default: 48, min: 24, max: 300, about: The table from one player's edge to the other's }
  army_points:
    type: whole
    default: 75
    min: 10
    max: 2000
    about: The size of each drawn army, which also sets how much terrain there is
  rounds: { type: whole, default: 7, min: 1, max: 20, about: Rounds before time is called }
  deploy_first: { type: length, default: 7, min: 1, max: depth / 2, about: Depth of the first player's deployment zone }
  deploy_second:
    type: length
    default: 10
    min: 1
    max: depth / 2
    about: Depth of the second player's deployment zone
  edge_choice: { default: true, about: The second player picks a table edge }
  touching: { type: length, default: 0.01, min: 0, max: 3, about: The widest gap that is still base to base }
  small_game: { type: whole, default: 50, min: 0, max: 2000, about: Below this many army points a game is small }
  large_game: { type: whole, default: 75, min: 0, max: 2000, about: Above this many army points a game is large }
  terrain_square:
    type: length
    default: if(army_points < small_game, 24, if(army_points <= large_game, 20, 15))
    min: 0
    max: 100
    about: Side of the square that the terrain would fill; 24" in a small game and 15" in a large one
  packing: { default: 0.8, min: 0.1, max: 1, about: The share of that square which the pieces cover }
  restricted_share:
    default: 1 / 3
    min: 0
    max: 1
    about: The share of the terrain's area that is hazards, obstacles and obstructions
  piece_min: { type: length, default: 3, min: 1, max: 12, about: The least that a piece measures each way }
  piece_max: { type: length, default: 8, min: piece_min, max: 16, about: The most that a piece measures each way }
  wall_min: { type: length, default: 0.5, min: 0.1, max: 3, about: The thinnest obstacle }
  wall_max: { type: length, default: 1, min: wall_min, max: 3, about: The thickest obstacle }
  hills: { default: false, about: Tables may have hills }
  terrain_gap:
    type: length
    default: 2
    min: 0
    max: 12
    about: The gap between pieces, where there is room for it
  restricted_gap: { type: length, default: 5, min: 0, max: 12, about: The gap between two restricted pieces }
  restricted_edge_gap:
    type: length
    default: 6
    min: 0
    max: 18
    about: The least from a restricted piece to any edge
  method: { default: random, choices: [random, cluster, quadrant, scattered], about: How the first pieces are laid }
  method_pieces:
    type: whole
    default: 8
    min: 0
    max: 8
    about: How many pieces the method lays; the rest fill the gaps
  cluster_within:
    type: length
    default: 6
    min: 1
    max: 24
    about: "Cluster: four pieces stand this near the middle one"
  cluster_beyond:
    type: length
    default: 8
    min: 0
    max: 24
    about: "Cluster: three more stand further than this from those five"
  cluster_huddle:
    type: length
    default: 4
    min: 1
    max: 24
    about: "Cluster: each of the three stands this near another of them"
  quadrant_within:
    type: length
    default: 5
    min: 1
    max: 24
    about: "Quadrant: pieces stand this near the table's centre and each quarter's"
  scattered_within:
    type: length
    default: 10
    min: 1
    max: 24
    about: "Scattered: three pieces stand this near the table's centre"
  scattered_drift:
    default: d3
    min: 0
    max: 12
    about: "Scattered: inches from each quarter's centre to its piece's"
  charge_bonus:
    type: length
    default: 3
    min: 0
    max: 12
    about: A charge goes this much further than a model's speed
  melee_range:
    { type: length, default: 1, min: 0.1, max: 4, about: How far a model strikes if it has no reach of its own }
  rough_cost: { type: length, default: 0, min: 0, max: 12, about: Further movement lost for crossing slow ground }
  rough_halves: { default: true, about: Each inch in slow ground counts double }
  cover_bonus: { type: whole, default: 2, min: 0, max: 10, about: Defence that a forest or fog adds against shots }
  hard_cover_bonus:
    { type: whole, default: 4, min: 0, max: 10, about: Defence that a wall or trench adds against shots }
  warjack_points:
    { type: whole, default: 28, min: 0, max: 200, about: Extra points that a caster brings for warjacks and warbeasts }
  special_rules: { default: true, about: Play models' special rules and casters' spells and feats }
  hazard_power: { type: whole, default: 6, min: 0, max: 30, about: The power of the damage roll for moving in a hazard }

pieces:
  base: circle
  needs: [role]
  roles: [caster, solo, commander, trooper, warjack, warbeast, engine]
  units: { leaders: [caster, commander], member: trooper, replaced: commander }
  # A list may give a model's type in place of its role.
  types:
    Warcaster: { role: caster }
    Warlock: { role: caster, special: Warlock }
    Warjack: { also: [Light Warjack, Heavy Warjack, Colossal], role: warjack }
    Warbeast: { also: [Light Warbeast, Heavy Warbeast, Lesser Warbeast, Gargantuan], role: warbeast }
    Battle Engine: { role: engine }
    Solo: { role: solo }
    Unit: { role: commander }
scoring: { in: any, by: models, touching: touching }

terrain:
  gap: terrain_gap
  try: [{ packing: 0.6 }, { packing: 0.95 }]
  restricted_gap: restricted_gap
  restricted_edge_gap: restricted_edge_gap
  # A kind's weight is how often it is drawn, among the restricted kinds or among the others.
  kinds:
    forest:
      outline: round
      size: &size [piece_min, piece_max]
      weight: 3
      blocks_sight: true
      slows: true
      cover: true
    rough: { outline: either, size: *size, weight: 2, slows: true }
    water: { outline: round, size: *size, weight: 1, slows: true }
    trench: { outline: rectangle, size: *size, weight: 1, cover: true, hard_cover: true }
    crater: { outline: round, size: *size, weight: 1, slows: true, cover: true, hard_cover: true }
    fog: { outline: round, size: *size, weight: 1, blocks_sight: true, cover: true }
    hill: { outline: either, size: *size, weight: 2 * hills, blocks_sight: true, raised: true }
    hazard: { outline: round, size: *size, weight: 1, restricted: true, hurts: true }
    obstacle:
      outline: wall
      size: *size
      thickness: [wall_min, wall_max]
      weight: 2
      restricted: true
      base_contact: true
      slows: true
      cover: true
      hard_cover: true
    obstruction:
      outline: rectangle
      size: *size
      weight: 2
      restricted: true
      base_contact: true
      blocks: true
      blocks_sight: true
      hard_cover: true
  fill:
    area: terrain_square * terrain_square * packing
    restricted_share: restricted_share
    method: method
    by_method: method_pieces
    cluster_within: cluster_within
    cluster_beyond: cluster_beyond
    cluster_huddle: cluster_huddle
    quadrant_within: quadrant_within
    scattered_within: scattered_within
    scattered_drift: scattered_drift

# The columns that an army file gives for a battle, and what each may hold.
stats:
  speed: { min: 0, max: 30, needed: true }
  attacks: { min: 0, max: 100, needed: true }
  melee: { min: 0, max: 30, needed: true }
  power: { min: 0, max: 40, needed: true }
  defence: { min: 0, max: 40, needed: true }
  armour: { min: 0, max: 40, needed: true }
  health: { min: 1, max: 200, needed: true }
  range: { min: 0, max: 100 }
  shots: { min: 0, max: 100 }
  ranged: { min: 0, max: 30 }
  shot_power: { min: 0, max: 40 }
  boosts: { min: 0, max: 12 }

battle:
  rules: battlegroups
  # What happens in a turn. The player picks the order of its units under `activate`.
  steps:
    turn:
      - focus
      - activate: [force, stand-up, spend, move, strike, spend, shoot-all]
  # The dice of one attack. `skill` and `power` are the weapon's, and `defence` and `armour` the target's.
  attack:
    - { stage: hit, roll: 2d6, needs: defence - skill }
    - { stage: damage, roll: 2d6, plus: power - armour }
  charge_bonus: charge_bonus
  melee_range: melee_range
  rough_cost: rough_cost
  cover_bonus: cover_bonus
  hazard_power: hazard_power
  rough_halves: rough_halves
  hard_cover_bonus: hard_cover_bonus
  cover_within: 1
  sight_depth: 3
  huge_base: 120mm
  friends_block: true
  casters: [caster]
  warjacks: [warjack]
  warbeasts: [warbeast]
  abilities: special_rules

# `n` is the number in brackets after a rule's name.
abilities:
  Reach:
    about: Strikes at n inches
    n: 2
    effects: [{ add: { reach: n } }]
  Tough:
    about: Survives a killing blow on a 5 or 6, and is knocked down
    effects: [{ add: { survive: 5 } }]
  Pathfinder:
    about: Ignores slow ground, and charges over walls
    effects: [{ may: [cross_rough] }]
  Advance Deployment:
    about: Deploys up to 6" beyond its zone
    effects: [{ add: { deploy: 6 } }]
  Arc Node:
    about: Its caster's spells may come from it
    effects: [{ may: [channel] }]
  Warcaster:
    about: It leads warjacks
  Warlock:
    about: It leads warbeasts, draws its fury from them, and spends a point to pass a whole hit to one
    effects: [{ may: [transfer] }]
  Open Fist:
    about: A warjack or warbeast that may throw a model
    effects: [{ may: [throw] }]
  Weapon Master:
    about: Rolls a die more for damage in melee
    effects: [{ add: { damage_dice: 1 }, when: [melee] }]
  Knockdown:
    about: Its hits in melee knock their target down
    effects: [{ add: { knock_down: 1 }, when: [melee] }]

  # Spells, which cost focus.
  Bolt:
    about: A 10" attack of power n, for 3
    n: 12
    action: { does: attack, cost: 3, range: 10, power: n }
  Tremor:
    about: A 10" attack of power n that knocks its target down, for 3
    n: 8
    action: { does: attack, cost: 3, range: 10, power: n, knocks_down: true }
  Fetter:
    about: An enemy that it hits within 10" has 2 less defence, for 2 and then 1 a turn
    action: { does: grant, target: enemy, to_hit: true, grants: Fettered, cost: 2, range: 10, lasts: upkeep }
  Fettered:
    about: Has 2 less defence
    effects: [{ against: { hit: 2 } }]
  Corrode:
    about: An enemy that it hits within 10" has 2 less armour, for 2 and then 1 a turn
    action: { does: grant, target: enemy, to_hit: true, grants: Corroded, cost: 2, range: 10, lasts: upkeep }
  Corroded:
    about: Has 2 less armour
    effects: [{ against: { power: 2 } }]
  Blight:
    about: An enemy that it hits within 8" has 2 less defence and armour for a round, for 3
    action: { does: grant, target: enemy, to_hit: true, grants: Blighted, cost: 3, range: 8, lasts: round }
  Blighted:
    about: Has 2 less defence and 2 less armour
    effects: [{ against: { hit: 2, power: 2 } }]
  Ward:
    about: A friend within 6" has 2 more armour, for 2 and then 1 a turn
    action: { does: grant, grants: Warded, cost: 2, range: 6, lasts: upkeep }
  Warded:
    about: Has 2 more armour
    effects: [{ against: { power: -2 } }]
  Haste:
    about: A friend within 6" has 2 more speed, for 2 and then 1 a turn
    action: { does: grant, grants: Hastened, cost: 2, range: 6, lasts: upkeep }
  Hastened:
    about: Has 2 more speed
    effects: [{ add: { speed: 2 } }]
  Rush:
    about: A friend within 6" charges 3" further in this turn, for 2
    action: { does: grant, grants: Rushing, cost: 2, range: 6 }
  Rushing:
    about: Charges 3" further
    effects: [{ add: { charge: 3 } }]
  Wrath:
    about: A friend within 6" adds 2 to damage rolls in melee, for 2 and then 1 a turn
    action: { does: grant, grants: Wrathful, cost: 2, range: 6, lasts: upkeep }
  Wrathful:
    about: Adds 2 to damage rolls in melee
    effects: [{ add: { power: 2 }, when: [melee] }]

  # Feats: once a game, for friends within n inches.
  Bulwark Feat:
    about: For a round, friends within n inches have 3 more armour
    n: 12
    action: { does: grant, target: self, grants: Bulwark, lasts: round, uses: 1 }
  Bulwark:
    about: Friends within n inches have 3 more armour
    effects: [{ against: { power: -3 }, aura: n }]
  Onslaught Feat:
    about: For a turn, friends within n inches roll a die more for damage in melee
    n: 12
    action: { does: grant, target: self, grants: Onslaught, uses: 1 }
  Onslaught:
    about: Friends within n inches roll a die more for damage in melee
    effects: [{ add: { damage_dice: 1 }, when: [melee], aura: n }]
  Stampede Feat:
    about: For a turn, friends within n inches have 3 more speed
    n: 14
    action: { does: grant, target: self, grants: Stampede, uses: 1 }
  Stampede:
    about: Friends within n inches have 3 more speed
    effects: [{ add: { speed: 3 }, aura: n }]
  True Aim Feat:
    about: For a turn, friends within n inches roll a die more to hit
    n: 14
    action: { does: grant, target: self, grants: True Aim, uses: 1 }
  True Aim:
    about: Friends within n inches roll a die more to hit
    effects: [{ add: { hit_dice: 1 }, aura: n }]

armies:
  roster: roster.csv
  usual_points: [35, 50, 75, 100]
  required: { caster: 1, jack: 1 }
  only_with: { warjack: Warcaster, warbeast: Warlock }
  bonus: { points: warjack_points, types: [jack, light, gunjack] }
  styles:
    balanced:
      { about: Some of everything, shares: { jack: 12, light: 8, infantry: 32, shooters: 16, heavy: 12, solo: 20 } }
    fast: { about: Cavalry and light beasts, shares: { light: 25, cavalry: 35, raiders: 20, solo: 20 } }
    shooting:
      { about: Rifles and guns, shares: { gunjack: 20, light: 8, shooters: 37, engine: 10, infantry: 10, solo: 15 } }
    horde: { about: Many cheap bodies, shares: { levy: 45, infantry: 25, shooters: 10, solo: 20 } }
    elite: { about: A large battlegroup and heavy infantry, shares: { jack: 50, heavy: 32, solo: 18 } }

rulings:
  - basis: base
    rule: The table is 48" square. The first player deploys 7" deep and the second 10". Time is called after seven rounds.
    params: [width, depth, deploy_first, deploy_second, rounds]
    try: [{ deploy_first: 10 }]
  - basis: ours
    rule: Rounded pieces leave gaps, so the terrain covers 0.8 of the square that it is said to fill, to within 5%.
    params: [packing, terrain_square]
  - { basis: base, rule: "Hazards, obstacles and obstructions are the restricted kinds.", params: [restricted_share] }
  - { basis: ours, rule: "The restricted third is measured by area, to within 5 points.", params: [restricted_share] }
  - { basis: ours, rule: "There are no hills, going by an aside in the source.", params: [hills] }
  - basis: base
    rule: Pieces stand 2" apart, and restricted ones 5" from each other. We narrow both gaps for a piece that finds no room.
    params: [terrain_gap, restricted_gap]
  - basis: ours
    rule: >-
      The source names no set-up method. Our three follow a fan's tool, one is picked at random for each table, and
      methods.csv gives the results for each.
    params:
      - method
      - method_pieces
      - cluster_within
      - cluster_beyond
      - cluster_huddle
      - quadrant_within
      - scattered_within
      - scattered_drift
  - basis: base
    rule: >-
      A member of a unit is in formation within its leader's command range, measured between bases. When a commander
      dies, the first living member takes over with the same range.
  - basis: base
    rule: >-
      In a battle, a charge goes 3" further than a model's speed, and slow ground halves a move. A forest or fog adds 2 to
      defence, and a wall, trench or crater 4.
    params: [charge_bonus, rough_halves, rough_cost, cover_bonus, hard_cover_bonus]
  - basis: base
    rule: A caster brings 28 points of warjacks or warbeasts, beyond the army's own.
    params: [warjack_points]
    try: [{ warjack_points: 0 }]
  - basis: ours
    rule: Each caster has four or five general spells and a feat, and models the commonest special rules.
    params: [special_rules]
    try: [{ special_rules: false }]
  - basis: ours
    rule: A weapon reaches 1" unless its model says otherwise. Every hazard is a damage roll of power 6, once for each move that touches it.
    params: [melee_range, hazard_power]
