// Reads what a row fights with in melee. Its columns speak for all of its melee weapons together.
import { type ListedWeapon, ownRulesOf } from '../ability/special.js';
import { type Attacks, DASH } from './notation.js';
import type { Profile } from './profile.js';
import type { StatCells } from './stat-cells.js';
import type { Weapon } from './weapons.js';

export interface Melee {
  /** A regiment shoots with as many, even if it has no melee. */
  dice: Attacks;
  /** The weapons' attacks in all, and their average power. */
  columns: Pick<Profile, 'attacks' | 'melee' | 'power' | 'rolled_attacks'>;
  weapons: Weapon[];
  /** Whether the columns alone would misstate the weapons. */
  differ: boolean;
}

const REACH = { min: 0, max: 100, length: true };

const totalOf = (weapons: readonly Weapon[]): number => weapons.reduce((sum, { attacks }) => sum + attacks, 0);

function weaponOf(cells: StatCells, { name, count, range, attacks = '1', power = '0', bit }: ListedWeapon): Weapon {
  return {
    name,
    range: range === undefined ? 0 : cells.row.numberIn(cells.weaponColumn, range, REACH),
    attacks: count * cells.writtenAttacks('attacks', attacks).usual,
    skill: 0,
    power: cells.figure('power', true, power),
    bit,
  };
}

/** The first weapon makes any further attacks, and the last ones lose any that are lacking. Dice cannot be shared. */
function sharedOut(weapons: readonly Weapon[], { usual, rolled }: Attacks): Weapon[] {
  if (rolled) return weapons.slice(0, 1).map((weapon) => ({ ...weapon, attacks: usual, rolled }));
  const further = Math.max(0, usual - totalOf(weapons));
  return weapons
    .map(({ rolled: _, ...weapon }, k) => ({
      ...weapon,
      attacks: Math.min(weapon.attacks, usual - totalOf(weapons.slice(0, k))) + (k === 0 ? further : 0),
    }))
    .filter(({ attacks }) => attacks > 0);
}

/** `written` are the row's own melee weapons, which replace those of `model`. */
export function readMelee(cells: StatCells, written: readonly ListedWeapon[], hasGun: boolean, model?: Profile): Melee {
  const own = written.map((weapon) => weaponOf(cells, weapon));
  const blows = totalOf(own);
  const dice = cells.attacks('attacks', own.length > 0 ? String(blows) : undefined) ?? {
    usual: cells.figure('attacks', !hasGun || cells.ruleset === 'regiments'),
    rolled: model?.rolled_attacks,
  };
  // With no figure to hit, its attacks are only for shooting.
  const { usual, rolled }: Attacks = DASH.test(cells.row.cell('melee')) ? { usual: 0 } : dice;
  const average = own.reduce((sum, weapon) => sum + weapon.attacks * weapon.power, 0) / Math.max(1, blows);
  const skill = cells.figure('melee', usual > 0);
  const power = own.length > 0 ? Math.round(average) : cells.figure('power', usual > 0 && cells.needs('power'));
  const weapons = sharedOut(own.length > 0 ? own : (model?.weapons?.melee ?? []), { usual, rolled }).map((weapon) => ({
    ...weapon,
    skill,
    power: cells.isFilled('power') ? power : weapon.power,
  }));
  const kinds = new Set(own.map(({ range, power }, k) => [range, power, ownRulesOf(written[k])].join()));
  return {
    dice,
    columns: { attacks: usual, melee: skill, power, ...(rolled && { rolled_attacks: rolled }) },
    weapons,
    differ: own.length > 0 ? kinds.size > 1 : (model?.weapons?.melee.length ?? 0) > 1,
  };
}
