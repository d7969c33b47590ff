// Every number that a bot's play can be tuned by. Values are in shares of the game: all the points still to be scored
// are worth `scenario`, and a whole army `material`. They are chosen by playing bots against each other, never by a
// scenario's balance.

/** Each weight's usual value, and the least and the most that make sense for it. */
export const WEIGHTS = {
  // What things are worth.
  material: [1.3, 0.1, 4],
  /** The least that an army is worth by the last turn: where losses break ties, and where they score nothing. */
  tiebreakMaterial: [0.25, 0, 1],
  spentMaterial: [0.04, 0, 0.5],
  /** Armies count in full while this many turns are left, and wounds and striking first while this many are. */
  fightingTurns: [3, 1, 6],
  woundTurns: [2, 0.5, 5],
  /** Damage that does not kill, beside a kill, and the share of that for a piece whose loss ends the game. */
  wounds: [0.55, 0, 1],
  generalWounds: [0.25, 0, 1],

  /** The share of a piece that is lost by its failing a test that keeps it out of zones, until the last turn. */
  shaking: [0, 0, 1],
  /** Damage goes on counting up to this many times what is likely to remove a piece. */
  wornOut: [1.6, 1, 3],
  /** Its own piece whose loss ends the game, and the enemy's. */
  general: [0.8, 0, 3],
  assassin: [0.8, 0, 3],
  /** What points a turn later are worth, and the share of that where the game may end before them. */
  patience: [0.9, 0.5, 1.1],
  suddenEnd: [0.6, 0.2, 1],
  /** How much more the next points count when they could end the game. */
  urgency: [4, 2, 10],
  /** How many of the dearest kills an award for kills is reckoned at. */
  likelyKills: [4, 1, 12],
  /** The share of an army that might end up in a zone, over which an award's slope is taken. */
  likelyShare: [0.4, 0.1, 1],

  // Who will hold a zone.
  /** How sure the standing in a zone is when the enemy has one move left. */
  nearCertainty: [0.4, 0, 1],
  /** The risk of losing a holder: when the enemy has no move left, and what time to move adds to that. */
  holderRisk: [0.05, 0, 0.3],
  laterRisk: [0.3, 0, 0.6],
  /** How much each contester weighs against holding a zone alone, and how many friends halve that. */
  contesterWeight: [2, 0.5, 6],
  clearingFriends: [4, 1, 12],
  /** The doubt about a majority: at the least, with time left, and for each point of enemy strength. */
  doubt: [0.12, 0.02, 0.6],
  laterDoubt: [0.6, 0, 2],
  enemyDoubt: [0.35, 0, 1],
  /** How far pieces stick out of a zone that they are in, and how much of that ground one side can cover. */
  overhang: [0.7, 0, 2],
  packing: [0.45, 0.2, 0.9],
  /** The share of the enemies that could reach a zone who will, and of that for one whose loss ends the game. */
  turnout: [0.85, 0.3, 1],
  generalTurnout: [0.25, 0, 1],
  /** The enemy's pace in strides, and the moves within which all zones are as near to it. */
  enemyPace: [1.1, 0.6, 1.5],
  enemyNearness: [0.3, 0.05, 2],

  // Sending pieces to zones.
  /** How much later than it must a piece dares to set out. Below 1 it is early. */
  daring: [0.72, 0.3, 1.3],
  /** What it is worth to be in time only by going flat out to a zone's very edge, beside being safely in time. */
  lastChance: [0, 0, 1],
  /** How much ground gained early counts. */
  haste: [0.45, 0, 1],
  /** The chance of getting into a zone that is close, and how much less that is at a whole stride. */
  arrival: [0.95, 0.6, 1],
  farArrival: [0.25, 0, 0.6],
  /** What sending a piece costs: any piece, a share of its worth, and one whose loss ends the game. */
  sendingCost: [0.03, 0.002, 0.2],
  sendingShare: [0.5, 0, 2],
  generalCost: [10, 0.2, 20],
  /** What a model that can control a zone counts for, in choosing whom to send. */
  controller: [2, 0, 6],
  /** How much of a unit's members is counted on to go where their leader does. */
  following: [0.6, 0, 1],
  /** How far a piece goes by what it was sent for, when its friends seem enough without it. */
  duty: [0.45, 0, 2],
  /** How many times as much another zone must gain by a piece, for the plan to send it there after all. */
  loyalty: [2, 1, 5],
  /** What another zone is worth to a piece that has been sent to one. */
  straying: [0.8, 0.3, 1],

  /** How far into a large zone it goes while there is time, to leave room behind it, in inches. */
  depth: [3, 0, 8],
  /** What it is worth to stand at the far edge of a crowded zone, beside the share of the zone that the piece covers. */
  filling: [0, 0, 2],
  /** The dearest piece that it sends there, as a share of its army. */
  expendable: [0.1, 0.01, 1],
  /** How far inside a zone it aims, for pieces that seldom land just where they aim. */
  aimInside: [0, 0, 3],
  /** The least share of its cost that standing in a zone which pays the enemy has. */
  earlyPenalty: [0.1, 0, 1],

  // Attacking.
  /** What it can do to the enemy now. Above 1, it stands for striking first, and fades by the last turn. */
  attack: [2.6, 0, 6],
  /** The most that shooting is weighted by, since standing to shoot wins no ground. */
  shooting: [1.2, 0, 4],
  /** A defender's striking back. */
  recoil: [0.3, 0, 1.5],
  /** The test that the loser of a melee takes. */
  meleeResult: [1, 0, 3],
  /** How much of the worth of striking first goes to the enemy, when a piece that was safe charges with no friend near. */
  loneCharge: [1, 0.8, 3],
  /** The share of its own worth that a charge must gain, since it ties the piece down. */
  commitment: [0, 0, 1],
  /** The share of an army that it must gain too, where the blow may well do nothing. */
  feebleCharge: [0, 0, 0.1],
  /** How much of the worth of striking first it loses, by what the reply to a lone charge on a front takes beyond that charge. */
  badTrade: [0, 0, 2],
  /** Next turn's charges. */
  prospect: [0.16, 0, 1],
  /** The pull towards the best enemy to fight, for each turn's march. */
  pursuit: [0.15, 0, 0.8],
  /** What a stride towards the enemy's edge is worth early in the game, as a share of the piece. */
  advance: [0, -0.3, 0.6],
  /** The share of the pull for an enemy whose loss ends the game, since it is kept out of reach. */
  generalPursuit: [0.1, 0, 1],
  /** How much harder than its wounds say a tough enemy is to finish. */
  hardness: [0.4, 0, 1.5],
  /** How far it counts on friends that have yet to move, and the share of that in judging who will strike back. */
  support: [1, 0, 1.5],
  supportToStop: [0.5, 0, 1],
  /** Pieces that attack together also cover each other, and leave fewer enemies fit to answer. */
  teamwork: [1.15, 0.8, 2],
  /** The damage that it means to bring to a kill, beside what is likely to do. */
  overkill: [1.3, 1, 2.5],
  /** It leaves room for friends whose attack would be at least one part in this many of its own. */
  sharing: [3, 1, 10],
  /** What a volley is worth beside a charge of the same harm, in choosing how to fight. */
  shotPreference: [1.5, 0.5, 4],
  /** A volley that seems blocked is worth one part in this many. */
  blockedShot: [10, 1, 50],
  /** A shooter whose best volley is under one part in `poorShot` of its target closes to one part in `closeIn` of its range. */
  poorShot: [5, 1, 20],
  closeIn: [3, 1, 6],
  /** The inches within which all charges are about as likely to have a clear path. */
  chargeNearness: [12, 1, 40],
  /** The least that it moves towards its target, so as to turn to it. */
  creep: [0, 0, 2],
  /** What it is worth to weaken an enemy's next charge by striking it first. */
  blunting: [1, 0, 3],
  /** What it is worth to keep that charge from a friend, by standing against the enemy's front. */
  pinning: [0, 0, 2],
  /** What it is worth to stop that attack altogether, beside the harm that it would do. */
  disarming: [1.2, 0, 4],

  // Helping friends.
  /** What an aura is worth beside what the rules say that it does, and healing beside the same damage done. */
  aura: [0.8, 0, 5],
  healing: [0.4, 0, 1.5],
  /** How far a piece counts on a friend's pushing it into an enemy, since the friend must yet get a clear view. */
  pushing: [0.5, 0, 1],
  /** The share of a friend that is taken to be at stake even in a quiet turn. */
  escort: [0.05, 0, 0.3],
  /** The share of a friend that is about to fight which is taken to be at stake. */
  atStake: [0.3, 0, 1],

  // Points, and what can be done only once.
  /** What it is worth to keep a point against the danger that it would meet, and to keep one anyway. */
  camping: [1.5, 0, 5],
  thrift: [0.0005, 0, 0.01],
  /** What a use that cannot be made again must gain at the start of the game. */
  savingUp: [0.08, 0, 0.4],
  /** The chance at which it goes for a kill that ends the game, the share of those in range that will get there, and its zeal. */
  killChance: [0.4, 0.05, 1],
  killTurnout: [0.7, 0.2, 1],
  killZeal: [1.5, 0, 6],
  /** What a piece counts for in that kill, while it is held in melee or has no open way. */
  screenedKill: [0.25, 0, 1],
  /** The chance below which it gives that kill up, and the chance that it counts on of a spell's opening it. */
  lostKill: [0.1, 0, 1],
  knockDown: [0.75, 0, 1],
  /** What it is worth to weaken an enemy for friends' attacks, and the share of a friend that has another target in mind. */
  hexing: [1, 0, 4],
  drawnIn: [0.3, 0, 1],
  /** The share of a piece that is lost by being knocked down, and what putting an enemy out of a zone is worth. */
  flooring: [0.1, 0, 0.6],
  shoving: [1, 0, 3],
  /** The share of a piece that is lost out of its caster's control range: as it sees that, and as the caster does. */
  controlled: [0.2, 0, 1.5],
  leading: [0.2, 0, 1.5],
  /** How far a caster expects such a piece to go on, in inches. */
  controlSlack: [6, 0, 14],
  /** What an inch of speed is worth to a piece that is on its way to a zone, as a share of that piece. */
  pace: [0.02, 0, 0.2],
  /** What being ready to score is worth in picking a troop, beside being ready to attack. */
  troopHaste: [1, 0, 5],

  // The enemy's reply.
  /** What the enemy can do in reply. */
  caution: [0.4, 0.05, 2],
  /** How much more that counts with the whole game ahead, and what it counts for a piece whose loss ends the game. */
  earlyCaution: [0, -0.5, 3],
  generalCaution: [0.3, 0.01, 2],
  /** What an enemy counts for against such a piece, while it is held in melee or has no open way to it. */
  screened: [0.15, 0, 1],
  /** What is added to it for a piece with something to shoot at, which need not be in danger to fight. */
  shooterCaution: [0, 0, 2],
  /** What is added to it for a carrier's tokens, which its killer takes. */
  carrierCaution: [1.2, 0, 3],
  /** The chance that a block's charge gets past an obstruction, or a piece, that is in its way. */
  barred: [0.17, 0, 1],
  /** How much each other target in an enemy's reach lessens that, and the same for a piece whose loss ends the game. */
  crowd: [0.8, 0.05, 10],
  screen: [0.15, 0, 2],
  /** The chances that a friend yet to move will stay in an enemy's reach, and will come into it. */
  staying: [0.7, 0, 1],
  entering: [0.35, 0, 1],
  /** How much less likely an enemy's charge is at the end of its range, where more may be in the way. */
  longCharge: [0.3, -0.5, 0.9],
  /** A shooter has more targets to choose from than a charger. */
  shotAttention: [0.7, 0.1, 1.5],

  /** The share of the enemy's shots that standing in cover is taken to stop. */
  cover: [0, 0, 0.8],
  /** A danger of less than this share of a piece's worth is no reason to give ground. */
  noticed: [0.02, 0, 0.2],
  /** Inches added to an enemy's charge, since gaps are estimates, and kept beyond that by a move that stops short. */
  margin: [0.25, 0, 1.5],
  shortMargin: [0.15, 0, 1],
  /** The share of the danger to its general that a friend takes away by engaging its source, and by standing between. */
  engaging: [0.7, 0, 1],
  screening: [0.4, 0, 1],
  /** Less danger than this calls for no guard. */
  guarded: [0.005, 0, 0.1],

  /** What a hazard's damage counts for, and the chance that a piece which ends in one will have to move out. */
  hazard: [1, 0, 6],
  stranded: [0, 0, 1],
  /** The share of its worth that a piece gives up by standing in one that can hurt it. */
  footing: [0.05, 0.04, 0.2],

  // Looking through the moves.
  /** The share of a friend's charge that is lost by standing in its way, and the least that is worth a thought. */
  lane: [0.7, 0, 1.5],
  leastLane: [0.012, 0, 0.1],

  /** A move that ends this many inches short has been blocked. */
  blocked: [1.5, 0.3, 5],
  /** How far it looks for a way out of a jam, in strides. At 0 it does not. */
  unjam: [0, 0, 1],

  // A unit's formation.
  /** The inches by which its line stands in front of its leader, and the share of the leader's command that it spreads over. */
  frontRank: [8, 0, 12],
  spread: [0.92, 0.3, 0.97],
  /** What a model must add to its leader's goal to be kept in it, and to another goal to be sent there. */
  holding: [0.003, 0, 0.05],
  detaching: [0.01, 0, 0.1],

  // Tokens, and markers that change.
  /** The share of something that goes to whoever is first there which is taken to be still to win a turn later. */
  racing: [0.55, 0.1, 0.9],
  /** What a token adds to the worth of its carrier, beside its points. */
  load: [1.2, 0, 3],
  /** How many strides a turn it hopes for from a carrier, and the chance that it gets where it is going. */
  hauling: [1.25, 0.4, 2],
  delivering: [0.3, 0.1, 1],
  /** The share of a delivery that is still to be had a turn later, and how much a carrier puts it before all else. */
  keeping: [0.75, 0.3, 0.95],
  errand: [28, 0.5, 50],
  /** The same for lifting a token that could be delivered. */
  fetching: [1.5, 0.5, 30],
  /** The share of that which is gained by lifting it the right way round, and lost by a friend's standing in the way. */
  turningHome: [0.3, 0, 1.5],
  wayHome: [0.05, 0, 2],
  /** How much of its usual caution a carrier has while it has somewhere to go. */
  haulerCaution: [0.3, 0, 2],
  /** What a gain is worth for each further move of a marker that it needs. */
  furtherMove: [0.6, 0.2, 0.95],
  /** What each inch of speed counts against a piece in choosing a carrier, in points of damage. */
  swiftCarrier: [1.5, 0, 5],
  /** How ready it is to destroy a marker that it is as likely to keep as to lose. */
  destroying: [0, -0.3, 0.3],

  // Attacking and defending.
  /** The share of its caution that an attacker keeps, and what is added to its `advance`, since time is against it. */
  attackerCaution: [0.5, 0.1, 1.5],
  pressing: [0.3, 0, 1.5],
  /** What standing behind a wall is worth, as a share of the piece. */
  walls: [0.05, 0, 1],
  /** The share of its urge to close with the enemy that is left to a defender who expects to win as things are. */
  sallying: [0, 0, 1],
  /** How far along its line a defender goes to deploy behind a wall, in inches. */
  toWall: [18, 0, 48],

  // Setting up.
  /** How far behind the front a piece stands that should not be charged, and the gap between pieces. */
  setBack: [3, 0, 8],
  spacing: [0.15, 0, 3],
  /** How far ahead a block looks, the inches that it goes aside for an obstruction or slow ground there, and the most in all. */
  marchAhead: [22, 6, 36],
  blockedAhead: [15, 0, 30],
  slowAhead: [3.5, 0, 12],
  furthestAside: [32, 8, 60],
  /** How much more a zone needs its first model that can control it. */
  firstController: [3, 1, 8],
  /** The moves within which all zones are about as near. */
  deployNearness: [4, 0.5, 12],
  /** How far from a wide zone's edge it deploys. */
  zoneEdge: [5, 0, 12],
  /** The elements that each player can expect to pick, and what the ground is worth beside them. */
  likelyPicks: [3, 1, 6],
  ground: [0.5, 0, 3],
  /** What having a model to spare for a token is worth in inches, and how many spare models are half of that. */
  suited: [6, 0, 20],
  spareModels: [0.7, 0.1, 3],
  /** How much more the side that an element is nearer to matters for it. */
  nearSide: [2, 1, 5],
  /** How far it spreads markers for each inch of speed that it has over the enemy, and keeps them together anyway. */
  spreading: [0.25, 0, 1],
  gathering: [0.05, -0.5, 0.5],
} as const satisfies Record<string, readonly [usual: number, least: number, most: number]>;

/** The tuner leaves these alone. Most say how hard a bot thinks, where more is always better but takes longer. */
const SETTINGS = {
  /** The unit that the weights are in. */
  scenario: 1,
  /** How far its liking for a zone strays from the zone's worth, and its army's middle from that of its zones, so that no flank is favoured. */
  bias: 0.04,
  lean: 4,
  /** From 0 to 1: how much nearer to its own lines than to the enemy's the zones must lie, for a side to defend. */
  defenderLean: 0.4,
  /** The most pieces that are sent at once, for a zone that no one of them could take. */
  together: 4,
  /** The share of its best zone's promise that another needs, to be looked at: when points are due, and before. */
  lateOption: 0.15,
  earlyOption: 0.8,
  /** In a crowd, how many of the nearest enemies a piece gives any thought to. */
  nearestEnemies: 20,
  /** How many charges it tries, the most tempting first, and how many open ones it stops at. */
  charges: 12,
  openCharges: 2,
  /** An attack that would take less than this share of a piece is not worth avoiding. */
  leastThreat: 0.05,
  /** Nor is the way of a charge that would take less than this share looked at. It is taken to be so likely to be open. */
  slightCharge: 0.25,
  guessedWay: 0.6,
  /** What a move is taken to have until it is rated in full: this much of the best prospect, and of the present danger. */
  guessedProspect: 0.3,
  guessedDanger: 0.25,
  /** Two far points are the same way if the cosine between them is above this. */
  sameWay: 0.94,
  /** How many moves it also tries stopped short of an enemy's reach. */
  shortenings: 2,
  /**
   * It thinks where most is at stake. These are the shares of an average model that must be, for it to look at another
   * move when it has a good one, to stop short of an enemy, to seek a way round a block, and to try more places.
   */
  stakeToLook: 0.02,
  stakeToStop: 0.1,
  stakeToSwerve: 0.3,
  stakeToSearch: 1.2,
  /** The same, of the enemy that it pursues, for it to seek a way round that one's flank. */
  stakeToOutflank: 0.6,
  /** The further places: so many all round the piece, and then round its best move. */
  ring: 4,
  nudges: 3,
  /** The share of a round's cards for which one plan for the zones is kept. */
  planLife: 0.3,
  /** What a granted effect that no forecast shows is worth, as a share of the piece that has it. */
  unforecast: 0.05,
  /** How far the temperaments lie from each other, as a power of their factors. */
  temper: 1,
  /** In a rehearsal: what winning is worth, and the margin of points beside it. */
  win: 0.6,
  winMargin: 0.2,
};

/** Parts of its thinking that a bot can do without, and two ways of choosing. */
const SWITCHES = {
  /** The considerations that are switched off, by their names in `CONSIDERATIONS`. */
  without: [] as readonly string[],
  /** Whether it shares its pieces out between zones. Without it, each makes for its own best zone. */
  assigns: true,
  /** Whether it knows how long is left. */
  clock: true,
  /** Whether it reckons with the enemy in zones. */
  contests: true,
  /** Whether it picks its edge, elements and markers with purpose. */
  drafts: true,
  /** Whether a piece that cannot charge deploys opposite the middle of the zones, and not opposite one. */
  gunsInMiddle: false,
  /** Whether it keeps to its deployment zone. */
  staysHome: false,
  /** Whether the charges that it looks at are the nearest and those with most attacks, and not the most harmful. */
  nearestCharges: false,
};

export type Weights = Record<keyof typeof WEIGHTS, number> & typeof SETTINGS & typeof SWITCHES;

const USUAL = {
  ...SWITCHES,
  ...SETTINGS,
  ...Object.fromEntries(Object.entries(WEIGHTS).map(([name, [usual]]) => [name, usual])),
};

/** The usual weights with some changed, the later changes over the earlier. */
export function weightsWith(...changes: readonly (Partial<Weights> | undefined)[]): Weights {
  // Built whole and in one order, so that every bot's weights have one hidden class.
  return Object.fromEntries(Object.entries(Object.assign({}, USUAL, ...changes))) as Weights;
}
