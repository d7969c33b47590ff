import { lesser } from '../../base/geometry/branchless.js';
import { remembered } from '../../base/remembered.js';
import type { Effect } from '../../rules/ability/compile.js';
import { ADD, HEAD_ON, WHEN } from '../../rules/ability/parts.js';
import type { Profile } from '../../rules/army/profile.js';
import { MOST_PIECES, NO_ONE } from '../position.js';
import type { GameState, Grant } from '../state.js';
import type { Battlefield } from './battlefield.js';
import { MoveRanges } from './movement.js';
import type { Harm, Morale } from './odds.js';
import type { Ruleset } from './ruleset.js';
import { armsOf } from './weapons.js';

/** Each pair of kinds has a mean and a variance in melee, then the same for shooting, then the mean of `harmOnceStruck`. */
export const [MELEE, SHOT, ONCE_STRUCK] = [0, 2, 4];
export const FIGURES = 5;

/** No attack is a sure kill, and none kills much more often than it does a point of damage. */
const [SUREST, KILLS_A_POINT] = [0.97, 1.1];

/** A point that is kept back takes something off one hit, so no number of them takes off more than this share of an attack. */
const MOST_SAVED = 0.5;

/** The variance where damage alone kills, which is there only to be divided by. */
const NO_ROLL = 0.01;

/** A normal curve's share below `z`, near enough, and exactly 0 and 1 far out. */
export function below(z: number): number {
  const t = (Math.abs(z / 2.3 + 1) - Math.abs(z / 2.3 - 1)) / 2;
  return 0.5 + t * (0.75 - 0.25 * t * t);
}

/** What having more abilities does for a unit: the share that it adds to its blows, and takes from its chance of dying, and the inches that it adds to its speed. */
export interface Benefit {
  attack: number;
  defence: number;
  speed: number;
  /** The inches that it adds to a charge, beyond those. */
  charge: number;
  /** The share that it adds to its blows in melee alone, and to its shots. */
  melee: number;
  shot: number;
}

/** More special rules for an attacker and for its target, and whether that is knocked down. */
export interface Supposing {
  own?: string;
  theirs?: string;
  down?: boolean;
}

/** A `Benefit` is of a fresh unit that meets its own kind head on. */
const FORECAST_WHEN = WHEN.melee | WHEN.shot | WHEN.front | WHEN.charging;

export const isForecast = (part: number, { when, versus, onEnemies }: Effect): boolean =>
  HEAD_ON.has(part) && (when & ~FORECAST_WHEN) === 0 && versus === 0 && !onEnemies;

/** The chances that a unit loses a melee and then fails its test, and of that the part which destroys it. */
export interface TestChances {
  fails: number;
  routs: number;
}

/** What is the same for every piece with one profile. */
interface Kind {
  index: number;
  hazard: Harm;
  shotRange: number;
  /** How far its attacks other than shots go, or 0, and the points that it may have to spend. */
  spellRange: number;
  points: number;
  movingShot: number;
  damageKept: number;
  shock: number;
  benefits: Map<string, Benefit>;
  /** The same unit with more special rules, and perhaps no defence, as each has been asked for. */
  variants: Map<string, Profile[]>;
}

/** A ruleset's answers for the pieces of one game, as tables. Kinds of unit are worked out when first met, and kept. */
export class Forecast {
  harms = new Float64Array(0);
  readonly chargeRange = new Float64Array(MOST_PIECES);
  /** -1 for a piece that cannot shoot. */
  readonly shotRange = new Float64Array(MOST_PIECES);
  readonly speed = new Float64Array(MOST_PIECES);
  /** The furthest that it goes in a turn. */
  readonly stride = new Float64Array(MOST_PIECES);
  readonly toughness = new Float64Array(MOST_PIECES);
  readonly kinds: Kind[] = [];
  /** The part of that which comes from points that it has kept back. */
  private readonly camped = new Float64Array(MOST_PIECES);
  protected readonly killable = new Float64Array(MOST_PIECES);
  private readonly secondChance = new Uint8Array(MOST_PIECES);
  private readonly stopsEarlier = new Float64Array(MOST_PIECES);
  private readonly indexOf = new Int32Array(MOST_PIECES);
  private readonly known = new Map<Profile, Kind>();
  private readonly supposed = new Map<Profile, Map<Profile, Harm[]>>();
  private tabulated = 0;
  /** The grants as they were when all pieces were last measured. */
  private grantCount = 0;
  private lastGrant?: Grant = undefined;
  private readonly range = new MoveRanges();
  private readonly state: GameState;
  private readonly morale?: Morale;
  private readonly savedByPoint: number;
  private readonly deathVariance: number;

  constructor(
    private readonly field: Battlefield,
    protected readonly ruleset: Ruleset,
  ) {
    this.state = field.state;
    this.morale = ruleset.combat.morale;
    this.savedByPoint = ruleset.combat.points?.savedByPoint ?? 0;
    this.deathVariance = this.morale?.variance ?? NO_ROLL;
  }

  /** How far its attacks other than shots go, or -1. */
  private spellRangeOf(profile: Profile): number {
    const { actions } = this.field.abilities.of(profile, NO_ONE);
    return Math.max(-1, ...actions.map(({ does, range }) => (does === 'attack' ? range : -1)));
  }

  private shockOf(profile: Profile): number {
    return this.morale?.shock(profile) ?? 0;
  }

  private killableShare(profile: Profile, piece?: number): number {
    return 1 - (this.ruleset.combat.saveChance?.(profile, piece) ?? 0);
  }

  private kindOf(profile: Profile): Kind {
    const { combat } = this.ruleset;
    const kind = this.known.get(profile) ?? {
      index: this.known.size,
      hazard: combat.hazardHarm(profile),
      shotRange: Math.max(this.spellRangeOf(profile), ...armsOf(profile).guns.map(({ range }) => range)),
      spellRange: Math.max(0, this.spellRangeOf(profile)),
      points: profile.boosts,
      movingShot: combat.movingShot(profile),
      damageKept: this.morale?.damageKept(profile) ?? 1,
      shock: this.shockOf(profile),
      benefits: new Map(),
      variants: new Map(),
    };
    this.known.set(profile, kind);
    return kind;
  }

  /** Takes in the armies that the state now holds. */
  muster(): void {
    const { profiles } = this.state;
    for (let i = 0; i < profiles.length; i++) {
      const kind = this.kindOf(profiles[i]);
      this.kinds[i] = kind;
      this.indexOf[i] = kind.index;
      this.shotRange[i] = kind.shotRange;
      this.speed[i] = this.field.abilities.speedOf(NO_ONE, profiles[i]);
      this.stopsEarlier[i] = this.morale?.stopsEarlier(profiles[i]) ?? 0;
    }
    this.tabulate();
  }

  /** Takes in what statuses and auras now do to each piece, or to one. A bot calls it before it plans. */
  refresh(only?: number): void {
    const { approaches, combat } = this.ruleset;
    const { profiles, position, grants } = this.state;
    const { range } = this;
    if (only === undefined) {
      this.grantCount = grants.length;
      this.lastGrant = grants.at(-1);
    }
    for (let i = only ?? 0; i <= (only ?? profiles.length - 1); i++) {
      if (position.destroyed[i]) continue;
      approaches.measure(i, range);
      this.chargeRange[i] = range.charge;
      this.stride[i] = Math.max(0.01, range.stride);
      // A piece that is not yet on the table is in no aura.
      const standing = position.onTable[i] ? i : undefined;
      this.toughness[i] = combat.toughness(profiles[i], standing);
      if (this.savedByPoint > 0) this.camped[i] = this.toughness[i] - combat.toughness(profiles[i]);
      this.killable[i] = this.killableShare(profiles[i], standing);
      this.secondChance[i] = Number(this.morale?.hasSecondChance(profiles[i], standing) ?? false);
    }
  }

  /** The same for a piece that is using actions. The rest change only with what has been granted. */
  refreshActing(piece: number): void {
    const { grants } = this.state;
    this.refresh(grants.length === this.grantCount && grants.at(-1) === this.lastGrant ? piece : undefined);
  }

  protected tabulate(): void {
    const { combat } = this.ruleset;
    const { known } = this;
    if (known.size === this.tabulated) return;
    this.tabulated = known.size;
    this.harms = new Float64Array(FIGURES * known.size * known.size);
    for (const [attacker, { index: p, shock }] of known) {
      for (const [target, { index: q }] of known) {
        const [melee, shot] = [false, true].map((shoots) => combat.harm(attacker, target, shoots));
        const struck = Math.max(0, (this.morale?.harmOnceStruck(attacker, target) ?? melee).mean + shock);
        this.harms.set(
          [Math.max(0, melee.mean + shock), melee.variance, shot.mean, shot.variance, struck],
          FIGURES * (p * known.size + q),
        );
      }
    }
  }

  /** Where a pair's figures start in `harms`. */
  pair(attacker: number, target: number): number {
    return FIGURES * (this.indexOf[attacker] * this.tabulated + this.indexOf[target]);
  }

  /** No shot of the piece's goes further. */
  longestShot(piece: number): number {
    return this.shotRange[piece];
  }

  hazardOf(piece: number): Harm {
    return this.kinds[piece].hazard;
  }

  /** What a defender does to a charger from which it has taken so much damage. */
  strikeBack(piece: number, charger: number, _taken: number): Harm {
    const pair = this.pair(piece, charger);
    return { mean: this.harms[pair], variance: this.harms[pair + 1] };
  }

  /** Where the loser of a melee tests its morale: for a charger that does so much damage, and then for its target. */
  meleeTests?(piece: number, target: number, dealt: Harm): TestChances[];

  /** What these further special rules would do for a piece, in a fight with its own kind that it has an even chance to survive. */
  benefit(piece: number, special: string): Benefit {
    const { benefits } = this.kinds[piece];
    return remembered(benefits, special, () => this.measure(this.state.profiles[piece], special));
  }

  private measure(plain: Profile, special: string): Benefit {
    const { combat } = this.ruleset;
    const better = { ...plain, special: `${plain.special}, ${special}` };
    const blow = (attacker: Profile, target: Profile): number =>
      Math.max(
        combat.harm(attacker, target, false).mean + this.shockOf(attacker),
        combat.harm(attacker, target, true).mean,
      );
    const usual = blow(plain, plain);
    const { abilities } = this.field;
    const speed = abilities.speedOf(NO_ONE, better) - abilities.speedOf(NO_ONE, plain);
    const charge = abilities.sum(better, NO_ONE, ADD.charge) - abilities.sum(plain, NO_ONE, ADD.charge);
    if (usual === 0) return { attack: 0, defence: 0, speed, charge, melee: 0, shot: 0 };
    const [melee, shot] = [false, true].map((shoots) => {
      const before = combat.harm(plain, plain, shoots).mean;
      return before > 0 ? combat.harm(better, plain, shoots).mean / before - 1 : 0;
    });
    const even = Math.max(0.5, combat.toughness(plain));
    const killable = this.killableShare(plain);
    const risk = (profile: Profile): number => {
      const mean = (even * blow(plain, profile)) / usual;
      const chance = below(
        (mean - Math.max(0.5, combat.toughness(profile))) / Math.sqrt(mean / 2 + this.deathVariance),
      );
      const unsaved = killable > 0 ? this.killableShare(profile) / killable : 1;
      const kept = this.morale?.damageKept(profile) ?? 1;
      return (this.morale?.hasSecondChance(profile) ? chance * chance : chance) * kept * unsaved;
    };
    return {
      attack: blow(better, plain) / usual - 1,
      defence: 1 - risk(better) / (risk(plain) || 1),
      speed,
      charge,
      melee,
      shot,
    };
  }

  protected chanceOf(needed: number, mean: number, variance: number): number {
    const chance = below((mean - needed) / Math.sqrt(variance + this.deathVariance));
    return lesser(lesser(SUREST, KILLS_A_POINT * mean), chance);
  }

  private variantOf(piece: number, special: string, helpless: boolean): Profile {
    const plain = this.state.profiles[piece];
    if (special === '' && !helpless) return plain;
    const { variants } = this.kinds[piece];
    const both = (): Profile[] =>
      [plain.defence, 0].map((defence) => ({ ...plain, special: `${plain.special}, ${special}`, defence }));
    return remembered(variants, special, both)[Number(helpless)];
  }

  /** What an attack between two pieces' kinds would do, were these things so. */
  harmIf(attacker: number, target: number, shot: boolean, { own = '', theirs = '', down = false }: Supposing): Harm {
    const [p, q] = [this.variantOf(attacker, own, false), this.variantOf(target, theirs, down)];
    const known = remembered(this.supposed, p, () => new Map<Profile, Harm[]>());
    return remembered(known, q, () => [false, true].map((shoots) => this.ruleset.combat.harm(p, q, shoots)))[
      Number(shot)
    ];
  }

  /** What an attack does to a target that it cannot miss. */
  harmUnmissed(attacker: number, target: number, shot: boolean): Harm {
    return this.harmIf(attacker, target, shot, { down: true });
  }

  /** What the points that a piece has kept back take off an attack, if it first spends so many. */
  saved(piece: number, mean: number, spent = 0): number {
    return lesser(MOST_SAVED * mean, this.camped[piece] - spent * this.savedByPoint);
  }

  /** The chance that so much more damage removes a piece. */
  killChance(piece: number, mean: number, variance: number): number {
    const unused = this.camped[piece] > 0 ? this.camped[piece] - this.saved(piece, mean) : 0;
    const chance = this.chanceOf(this.toughness[piece] - unused - this.state.damage[piece], mean, variance);
    if (this.secondChance[piece] === 0) return chance * this.killable[piece];
    // Only the roll is made again, and not the damage.
    return chance * (1 - ((1 - chance) * this.deathVariance) / (this.deathVariance + variance / 2));
  }

  /** The chance that it at least keeps the piece from attacking next turn. */
  stopChance(piece: number, mean: number, variance: number): number {
    return this.chanceOf(this.toughness[piece] - this.state.damage[piece] - this.stopsEarlier[piece], mean, variance);
  }
}
