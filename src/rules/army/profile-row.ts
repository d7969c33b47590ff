// Reads the figures that a unit fights with, from its own columns or from the game's notation.
import { listed, quote } from '../../base/input/error.js';
import type { Bounds, Row } from '../../base/input/sheets/row.js';
import { type Finder, readSpecial } from '../ability/special.js';
import type { Weapon } from '../ability/weapon.js';
import { type Attacks, attacksIn, DASH, figureIn, nerveIn } from './notation.js';
import {
  COLUMNS,
  EFFECTS,
  type Figure,
  LONGEST_SPECIAL,
  type Profile,
  type Ruleset,
  USUAL_DISCIPLINE,
  USUAL_HEIGHT,
} from './profile.js';

/** The figures that a column of the game's own stands in for. */
const GIVES = { nerve: ['rout'], weapons: ['attacks', 'power'], 'p+s': ['power'] };

/** The columns that a unit which the roster lacks must have, given those that the sheet has. */
export function neededColumns(ruleset: Ruleset, has: (column: string) => boolean): string[] {
  const given = Object.entries(GIVES).flatMap(([column, figures]) => (has(column) ? figures : []));
  return COLUMNS[ruleset].needed.filter((column) => !given.includes(column));
}

/** A dash clears what a row would take from the unit that it is like. */
const unlessDash = (text: string): string => (DASH.test(text) ? '' : text);

/** Each figure is from its own cell, or else from a weapon, or else from `model`, the roster's unit that the row is like. */
export class ProfileRow {
  /** Dice that this ruleset does not roll, and so plays as their average. */
  readonly averaged: string[] = [];
  private readonly gun?: Weapon;
  private readonly blades: Weapon[];

  constructor(
    private readonly row: Row,
    private readonly ruleset: Ruleset,
    private readonly find: Finder,
    private readonly model?: Profile,
    /** Where the unit's size stands among its type's, from the smallest. */
    private readonly sizeRank = -1,
  ) {
    const own = [row.cell('weapons'), row.cell('special'), row.cell('spells')].join(', ');
    if (own.length > LONGEST_SPECIAL)
      throw row.fault('special', `found ${own.length} characters, expected at most ${LONGEST_SPECIAL}.`);
    const weapons = readSpecial(own, find).flatMap(({ weapon }) => weapon ?? []);
    this.gun = weapons.find(({ melee }) => !melee);
    this.blades = weapons
      .filter(({ melee }) => melee)
      .map((blade) => ({ ...blade, count: blade.count * Math.min(Number(blade.attacks) || 1, 1000) }));
  }

  private boundsOf(name: Figure): Bounds {
    return COLUMNS[this.ruleset].bounds[name] as Bounds;
  }

  /** The column that a fault in a weapon is blamed on. */
  private get weaponColumn(): string {
    return this.row.cell('weapons') ? 'weapons' : 'special';
  }

  /** Beside a P+S, a POW is the gun's. */
  private columnOf(name: Figure): string {
    const { row } = this;
    if (this.ruleset !== 'battlegroups' || row.cell('p+s') === '') return name;
    if (name === 'shot_power' && row.cell(name) === '') return 'power';
    return name === 'power' ? 'p+s' : name;
  }

  private figure(name: Figure, wanted = COLUMNS[this.ruleset].needed.includes(name), ofWeapon?: string): number {
    const { row } = this;
    const bounds = this.boundsOf(name);
    if (!bounds) return 0;
    const text = row.cell(this.columnOf(name));
    if (unlessDash(text) === '' && ofWeapon !== undefined) return figureIn(row, this.weaponColumn, ofWeapon, bounds);
    if (text === '') return row.number(name, bounds, wanted ? undefined : 0);
    return figureIn(row, this.columnOf(name), text, bounds, !wanted || name === 'speed');
  }

  /** The unit's own, where a weapon has attacks for each size, as in [4/6/8]. */
  private forSize(attacks?: string): string | undefined {
    if (!attacks?.includes('/')) return attacks;
    const own = attacks.match(/\d+/g)?.[this.sizeRank];
    if (own) return own;
    throw this.row.fault(
      this.weaponColumn,
      `found the attacks ${quote(attacks)}, and cannot tell which is for this unit's size. Keep that one.`,
    );
  }

  /** Nothing, if the row does not say. */
  private ownAttacks(name: 'attacks' | 'shots', ofWeapon?: string): Attacks | undefined {
    const { row } = this;
    const [column, text] = row.cell(name) ? [name, row.cell(name)] : [this.weaponColumn, this.forSize(ofWeapon)];
    if (text === undefined) return undefined;
    const attacks = attacksIn(row, column, text, this.boundsOf(name));
    if (!attacks.rolled || this.ruleset === 'regiments') return attacks;
    this.averaged.push(`${quote(text)} (played as ${attacks.usual})`);
    return { usual: attacks.usual };
  }

  private attacks(): Attacks {
    const blows = this.blades.reduce((sum, { count }) => sum + count, 0);
    return (
      this.ownAttacks('attacks', blows > 0 ? String(blows) : undefined) ?? {
        usual: this.figure('attacks', !this.gun || this.ruleset === 'regiments'),
        rolled: this.model?.rolled_attacks,
      }
    );
  }

  /** All of a model's blows have one power, so its weapons' is their average. */
  private bladePower(): string | undefined {
    const powers = this.blades.flatMap(({ count, power }) => Array<number>(count).fill(Number(power)));
    return powers.length > 0 ? String(Math.round(powers.reduce((p, q) => p + q) / powers.length)) : undefined;
  }

  /** A regiment shoots with as many dice as it fights with, and a model once with each of its guns. */
  private shots(attacks: Attacks): Attacks {
    const { model, gun } = this;
    const own = this.ownAttacks('shots', gun?.attacks);
    if (own) return own;
    if (model?.shots) return { usual: model.shots, rolled: model.rolled_shots };
    if (this.ruleset === 'regiments') return attacks;
    return { usual: gun ? gun.count : this.figure('shots', true) };
  }

  private shooting(attacks: Attacks): Pick<Profile, 'range' | 'shots' | 'ranged' | 'shot_power' | 'rolled_shots'> {
    const { row, gun } = this;
    const counted = (name: Figure): boolean => /^[^0]/.test(unlessDash(row.cell(name)));
    const cleared = (['range', 'shots', 'ranged'] as const).some((name) => DASH.test(row.cell(name)));
    const skilled = gun?.skill !== undefined || (cleared ? counted('ranged') : this.model?.shots || row.cell('ranged'));
    // A weapon's text alone is no fault where the unit cannot shoot, as filled columns would be.
    const aims = skilled || counted('range') || counted('shots');
    const range = aims ? this.figure('range', false, gun?.range) : 0;
    const shots = range > 0 || counted('shots') ? this.shots(attacks) : { usual: 0 };
    const shoots = shots.usual > 0;
    if (shoots && range === 0) this.figure('range', true);
    const powered = shoots && COLUMNS[this.ruleset].needed.includes('power');
    return {
      range,
      shots: shots.usual,
      ranged: this.figure('ranged', shoots, gun?.skill),
      shot_power: this.figure('shot_power', powered, gun?.power),
      ...(shots.rolled && { rolled_shots: shots.rolled }),
    };
  }

  private nerve(): Pick<Profile, 'waver' | 'rout'> {
    const { row } = this;
    const paired = this.ruleset === 'regiments' && row.cell('rout') === '' && row.cell('nerve') !== '';
    const [pairedWaver, rout] = paired
      ? nerveIn(row, this.boundsOf('waver'), this.boundsOf('rout'))
      : [undefined, this.figure('rout')];
    const waver = pairedWaver === undefined || row.cell('waver') ? this.figure('waver') : pairedWaver;
    if (waver <= rout) return { waver, rout };
    throw row.fault(paired ? 'nerve' : 'waver', `found ${waver}, expected no more than the rout value, ${rout}.`);
  }

  private effect(): Profile['effect'] {
    const text = this.ruleset === 'warbands' ? unlessDash(this.row.text('effect').toLowerCase()) : '';
    const effect = EFFECTS.find((known) => known === text);
    if (effect || text === '') return effect;
    throw this.row.fault('effect', `found ${quote(text)}, expected ${listed([...EFFECTS, 'nothing'])}.`);
  }

  /** Its weapons and rules as one text, with those of the `implied` rules that it lacks. */
  private special(implied: readonly string[]): string {
    const { row, find } = this;
    const written = [row.cell('weapons'), row.text('special'), row.cell('spells')].filter(unlessDash);
    const has = readSpecial(written.join(', '), find).map(({ ability }) => ability);
    const lacking = readSpecial(implied.join(', '), find).filter(({ ability }) => ability && !has.includes(ability));
    return [...written, ...lacking.map(({ text }) => text)].join(', ');
  }

  /** `ofType` is the rules that its type gives it. */
  read(ofType = ''): Profile {
    const { row, ruleset } = this;
    const attacks = this.attacks();
    // With no figure to hit, its attacks are only for shooting.
    const { usual, rolled } = DASH.test(row.cell('melee')) ? { usual: 0, rolled: undefined } : attacks;
    const { range, shots, ranged, shot_power, ...more } = this.shooting(attacks);
    const reach = Math.max(0, ...this.blades.map((blade) => Number.parseFloat(blade.range?.replace(',', '.') ?? '0')));
    const hasHeight = this.boundsOf('height') !== undefined;
    return {
      speed: this.figure('speed'),
      attacks: usual,
      melee: this.figure('melee', usual > 0),
      power: this.figure('power', usual > 0 && COLUMNS[ruleset].needed.includes('power'), this.bladePower()),
      defence: this.figure('defence'),
      armour: this.figure('armour'),
      health: this.figure('health'),
      ...this.nerve(),
      range,
      shots,
      ranged,
      shot_power,
      boosts: this.figure('boosts'),
      ...(rolled && { rolled_attacks: rolled }),
      ...more,
      height: hasHeight ? row.number('height', this.boundsOf('height'), USUAL_HEIGHT) : USUAL_HEIGHT,
      discipline: this.figure('discipline') || USUAL_DISCIPLINE,
      effect: this.effect(),
      special: this.special([ofType, reach > 0 ? `Reach (${reach})` : '']),
    };
  }
}
