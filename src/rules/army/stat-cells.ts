// Reads one figure of a row: from its own cell, or else from a weapon's text, or else from the unit that the row is like.
import { quote } from '../../base/input/error.js';
import type { Bounds, Row } from '../../base/input/sheets/row.js';
import { type Attacks, attacksIn, figureIn, unlessDash } from './notation.js';
import { COLUMNS, type Figure, type Ruleset } from './profile.js';

export class StatCells {
  /** Dice that are not rolled, and so are played as their average. */
  readonly averaged: string[] = [];

  constructor(
    readonly row: Row,
    readonly ruleset: Ruleset,
    /** Where the unit's size stands among its type's, from the smallest. */
    private readonly sizeRank = -1,
  ) {}

  boundsOf(name: Figure): Bounds {
    return COLUMNS[this.ruleset].bounds[name] as Bounds;
  }

  needs(name: Figure): boolean {
    return COLUMNS[this.ruleset].needed.includes(name);
  }

  /** The column that a fault in a weapon is blamed on. */
  get weaponColumn(): string {
    return this.row.cell('weapons') ? 'weapons' : 'special';
  }

  /** Beside a P+S, a POW is the gun's. */
  private columnOf(name: Figure): string {
    const { row } = this;
    if (this.ruleset !== 'battlegroups' || row.cell('p+s') === '') return name;
    if (name === 'shot_power' && row.cell(name) === '') return 'power';
    return name === 'power' ? 'p+s' : name;
  }

  /** Whether the row's own cell gives the figure. */
  isFilled(name: Figure): boolean {
    return unlessDash(this.row.cell(this.columnOf(name))) !== '';
  }

  /** A figure in a weapon's text. */
  written(name: Figure, text: string): number {
    const bounds = this.boundsOf(name);
    return bounds ? figureIn(this.row, this.weaponColumn, text, bounds) : 0;
  }

  figure(name: Figure, wanted = this.needs(name), ofWeapon?: string): number {
    const { row } = this;
    const bounds = this.boundsOf(name);
    if (!bounds) return 0;
    if (!this.isFilled(name) && ofWeapon !== undefined) return this.written(name, ofWeapon);
    const text = row.cell(this.columnOf(name));
    if (text === '') return row.number(name, bounds, wanted ? undefined : 0);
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
