// Reads one figure of a row: from its own cell, or else from a weapon's text, or else from the unit that the row is like.
import { quote } from '../../base/input/error.js';
import type { Bounds, Row } from '../../base/input/sheets/row.js';
import { type Attacks, attacksIn, DASH, figureIn, unlessDash } from './notation.js';
import type { Figure, RulesetName } from './profile.js';
import { boundsOf, type StatBlock } from './stats.js';

/** Under these, a dash says that the unit does not move, fight or shoot. Elsewhere it gives the default. */
const CLEARED = ['speed', 'melee', 'range', 'ranged'];

export class StatCells {
  /** Dice that are not rolled, and so are played as their average. */
  readonly averaged: string[] = [];

  constructor(
    readonly row: Row,
    readonly ruleset: RulesetName,
    readonly block: StatBlock,
    /** Where the unit's size stands among its type's, from the smallest. */
    private readonly sizeRank = -1,
  ) {}

  boundsOf(name: string): Bounds {
    return boundsOf(name, this.block[name]);
  }

  needs(name: string): boolean {
    return this.block[name]?.needed ?? false;
  }

  /** The column that a fault in a weapon is blamed on. */
  get weaponColumn(): string {
    return this.row.cell('weapons') ? 'weapons' : 'special';
  }

  /** Beside a P+S, a POW is the gun's. */
  private columnOf(name: string): string {
    const { row } = this;
    if (this.ruleset !== 'battlegroups' || row.cell('p+s') === '') return name;
    if (name === 'shot_power' && row.cell(name) === '') return 'power';
    return name === 'power' ? 'p+s' : name;
  }

  /** Whether the row's own cell gives the figure. */
  isFilled(name: string): boolean {
    return unlessDash(this.row.cell(this.columnOf(name))) !== '';
  }

  /** A figure in a weapon's text. */
  written(name: string, text: string): number {
    return this.block[name] ? figureIn(this.row, this.weaponColumn, text, this.boundsOf(name)) : 0;
  }

  /** 0 for a stat that the system does not have. */
  figure(name: string, wanted = this.needs(name), ofWeapon?: string): number {
    const { row } = this;
    const stat = this.block[name];
    if (!stat) return 0;
    const bounds = this.boundsOf(name);
    if (!this.isFilled(name) && ofWeapon !== undefined) return this.written(name, ofWeapon);
    const text = row.cell(this.columnOf(name));
    if (text === '') return row.number(name, bounds, stat.default ?? (wanted ? undefined : 0));
    if (DASH.test(text) && stat.default !== undefined && !CLEARED.includes(name)) return stat.default;
    return figureIn(row, this.columnOf(name), text, bounds, !wanted || name === 'speed');
  }

  /** The unit's own, where a weapon has attacks for each size, as in [4/6/8]. */
  private forSize(attacks: string): string {
    if (!attacks.includes('/')) return attacks;
    const own = attacks.match(/\d+/g)?.[this.sizeRank];
    if (own) return own;
    throw this.row.fault(
      this.weaponColumn,
      `found the attacks ${quote(attacks)}, and cannot tell which is for this unit's size. Keep that one.`,
    );
  }

  private attacksFrom(name: Figure, column: string, text: string, rolls = this.ruleset === 'regiments'): Attacks {
    const attacks = attacksIn(this.row, column, text, this.boundsOf(name));
    if (!attacks.rolled || rolls) return attacks;
    this.averaged.push(`${quote(text)} (played as ${attacks.usual})`);
    return { usual: attacks.usual };
  }

  /** Attacks in a weapon's text. Those of melee weapons are added together, so their dice are averaged. */
  writtenAttacks(name: 'attacks' | 'shots', text: string): Attacks {
    return this.attacksFrom(name, this.weaponColumn, this.forSize(text), name === 'shots' ? undefined : false);
  }

  /** Nothing, if the row does not say. */
  attacks(name: 'attacks' | 'shots', ofWeapon?: string): Attacks | undefined {
    const text = this.row.cell(name);
    if (text) return this.attacksFrom(name, name, text);
    return ofWeapon === undefined ? undefined : this.writtenAttacks(name, ofWeapon);
  }
}
