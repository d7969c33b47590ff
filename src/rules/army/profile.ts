// The figures that a unit needs to move and fight, and their columns in an army file.
import type { Bounds } from '../../base/input/sheets/row.js';
import type { Dice } from '../../base/random/dice.js';
import type { Weapons } from './weapons.js';

/** The ways of fighting: blocks of troops, casters with their machines, and troops drawn from a deck. */
export const RULESETS = ['regiments', 'battlegroups', 'warbands'] as const;
export type Ruleset = (typeof RULESETS)[number];

export const EFFECTS = ['poison', 'burning'] as const;
type Effect = (typeof EFFECTS)[number];

/** A figure that a ruleset does not read is 0. */
export interface Profile {
  speed: number;
  attacks: number;
  melee: number;
  power: number;
  defence: number;
  armour: number;
  health: number;
  /** 0 for a unit that never wavers. */
  waver: number;
  rout: number;
  range: number;
  shots: number;
  ranged: number;
  shot_power: number;
  boosts: number;
  /** Where a regiment rolls for its number of attacks or shots. Those figures are then the average, rounded down. */
  rolled_attacks?: Dice;
  rolled_shots?: Dice;
  /** Where the figures above cannot tell them all: several guns, or melee weapons that differ. Read it by `weaponsOf`. */
  weapons?: Weapons;
  height: number;
  discipline: number;
  effect?: Effect;
  /** Its special rules, as its list writes them. */
  special: string;
}

export type Figure = Exclude<keyof Profile, 'effect' | 'special' | 'rolled_attacks' | 'rolled_shots' | 'weapons'>;

/** A stat by the name that a system's file gives it. */
export function statOf(profile: Profile, name: string): number {
  return profile[name as Figure];
}

const whole = (min: number, max: number): Bounds => ({ min, max, whole: true });
/** That of foot soldiers. */
export const USUAL_HEIGHT = 2;
export const USUAL_DISCIPLINE = 5;
/** In characters, for one unit's rules and weapons. */
export const LONGEST_SPECIAL = 4000;
const COMMON = {
  speed: { min: 0, max: 30, length: true },
  attacks: whole(0, 100),
  range: { min: 0, max: 100, length: true },
  shots: whole(0, 100),
};

/** Each ruleset's columns, and those of them that every row must fill. */
export const COLUMNS: Record<Ruleset, { bounds: Partial<Record<Figure, Bounds>>; needed: Figure[] }> = {
  regiments: {
    bounds: {
      ...COMMON,
      melee: whole(2, 6),
      power: whole(0, 5),
      defence: whole(2, 6),
      waver: whole(0, 100),
      rout: whole(3, 100),
      ranged: whole(2, 6),
      shot_power: whole(0, 5),
      height: whole(0, 20),
    },
    needed: ['speed', 'attacks', 'melee', 'defence', 'rout'],
  },
  battlegroups: {
    bounds: {
      ...COMMON,
      melee: whole(0, 30),
      power: whole(0, 40),
      defence: whole(0, 40),
      armour: whole(0, 40),
      health: whole(1, 200),
      ranged: whole(0, 30),
      shot_power: whole(0, 40),
      boosts: whole(0, 12),
    },
    needed: ['speed', 'attacks', 'melee', 'power', 'defence', 'armour', 'health'],
  },
  warbands: {
    bounds: {
      ...COMMON,
      melee: whole(0, 30),
      defence: whole(0, 40),
      health: whole(1, 50),
      discipline: whole(1, 20),
      ranged: whole(0, 30),
    },
    needed: ['speed', 'attacks', 'melee', 'defence', 'health'],
  },
};

export const PROFILE_HEADINGS: Readonly<
  Record<Figure | 'p+s' | 'nerve' | 'effect' | 'special' | 'spells' | 'weapons', readonly string[]>
> = {
  speed: ['sp', 'spd', 'move', 'mov'],
  attacks: ['att', 'at', 'ma'],
  melee: ['me', 'mat', 'mav'],
  power: ['pow'],
  'p+s': [],
  defence: ['defense', 'de', 'def', 'dv'],
  armour: ['armor', 'arm'],
  health: ['wounds', 'hp', 'boxes', 'damage boxes', 'dt'],
  waver: [],
  rout: [],
  nerve: ['ne'],
  range: ['rng'],
  shots: ['rof'],
  ranged: ['rav', 'ra', 'rat'],
  shot_power: [],
  boosts: ['focus', 'fury'],
  height: ['ht', 'h'],
  discipline: ['dis'],
  effect: [],
  special: ['special rules', 'specials', 'abilities', 'rules'],
  spells: [],
  weapons: ['weapon'],
};
