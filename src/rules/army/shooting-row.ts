// Reads what a row shoots with. Its columns speak for its first gun, and fill the gaps in the others.
import { weaponBit } from '../ability/parts.js';
import type { ListedWeapon } from '../ability/special.js';
import { type Attacks, DASH, unlessDash } from './notation.js';
import type { Figure, Profile } from './profile.js';
import type { StatCells } from './stat-cells.js';
import type { Weapon } from './weapons.js';

export interface Shooting {
  columns: Pick<Profile, 'range' | 'shots' | 'ranged' | 'shot_power' | 'rolled_shots'>;
  /** Those that can shoot. */
  guns: Weapon[];
  several: boolean;
}

export class ShootingRow {
  constructor(
    private readonly cells: StatCells,
    private readonly meleeDice: Attacks,
    private readonly model?: Profile,
  ) {}

  private isAboveZero(name: Figure): boolean {
    return /^[^0]/.test(unlessDash(this.cells.row.cell(name)));
  }

  /** Whether the unit has a figure to hit with, for a gun that has none of its own. */
  private get skilled(): boolean {
    const { row, block } = this.cells;
    const cleared = ['range', 'shots', 'ranged'].some((name) => DASH.test(row.cell(name)));
    if (cleared) return this.isAboveZero('ranged');
    return Boolean(this.model?.shots || row.cell('ranged')) || block.ranged.default !== undefined;
  }

  /** A regiment shoots with as many dice as it fights with, and a model once with each of its guns. */
  private shots(gun?: ListedWeapon): Attacks {
    const { cells, model } = this;
    const own = cells.attacks('shots', gun?.attacks);
    if (own) return own;
    if (model?.shots) return { usual: model.shots, rolled: model.rolled_shots };
    if (cells.block.shots.default !== undefined) return { usual: cells.block.shots.default };
    if (cells.ruleset === 'regiments') return this.meleeDice;
    return { usual: gun ? gun.count : cells.figure('shots', true) };
  }

  private first(gun?: ListedWeapon): Weapon {
    const { cells } = this;
    // A weapon's text alone is no fault where the unit cannot shoot, as filled columns would be.
    const aims = gun?.skill !== undefined || this.skilled || this.isAboveZero('range') || this.isAboveZero('shots');
    const range = aims ? cells.figure('range', false, gun?.range) : 0;
    const { usual, rolled }: Attacks = range > 0 || this.isAboveZero('shots') ? this.shots(gun) : { usual: 0 };
    const shoots = usual > 0;
    if (shoots && range === 0) cells.figure('range', true);
    const { name, bit } = gun ?? this.model?.weapons?.guns[0] ?? { name: '', bit: 0 };
    return {
      name,
      range,
      attacks: usual,
      ...(rolled && { rolled }),
      skill: cells.figure('ranged', shoots, gun?.skill),
      power: cells.figure('shot_power', shoots && cells.needs('power'), gun?.power),
      bit,
    };
  }

  /** Nothing, if it lacks a figure that the unit cannot give it. */
  private further(gun: ListedWeapon): Weapon[] {
    const { cells } = this;
    const figure = (name: Figure, text?: string): number =>
      text === undefined ? cells.figure(name, false) : cells.written(name, text);
    const [range, power] = [figure('range', gun.range), figure('shot_power', gun.power)];
    const powerless = gun.power === undefined && power === 0 && cells.needs('power');
    if (range === 0 || powerless || (gun.skill === undefined && !this.skilled)) return [];
    const { usual, rolled } = gun.attacks === undefined ? this.shots(gun) : cells.writtenAttacks('shots', gun.attacks);
    const { name, bit } = gun;
    return [{ name, range, attacks: usual, ...(rolled && { rolled }), skill: figure('ranged', gun.skill), power, bit }];
  }

  /** The model's further guns. Those that shot with its skill shoot with the row's. */
  private inherited(first: Weapon): Weapon[] {
    const { model } = this;
    if (!model?.weapons || first.attacks === 0) return [];
    return model.weapons.guns
      .slice(1)
      .map((gun) => (gun.skill === model.ranged ? { ...gun, skill: first.skill } : gun));
  }

  /** `written` are the row's own guns, which replace the model's. */
  read(written: readonly ListedWeapon[]): Shooting {
    const first = this.first(written[0]);
    const further = written.length > 0 ? written.slice(1).flatMap((gun) => this.further(gun)) : this.inherited(first);
    const forbidden = this.cells.row.cell('shots') !== '' && first.attacks === 0;
    const guns = forbidden ? [] : [first, ...further].filter(({ attacks }) => attacks > 0);
    const { range, attacks, rolled, skill, power } = guns[0] ?? first;
    return {
      columns: { range, shots: attacks, ranged: skill, shot_power: power, ...(rolled && { rolled_shots: rolled }) },
      guns,
      several: guns.some(({ bit }) => bit > weaponBit(false, 0)),
    };
  }
}
