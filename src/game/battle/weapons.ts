import type { Profile } from '../../rules/army/profile.js';
import { type Weapon, type Weapons, weaponsOf } from '../../rules/army/weapons.js';
import { addHarm } from './attack.js';
import type { Harm } from './odds.js';

/** With every key, so that hot code meets one kind of object. */
const alike = ({ name, range, attacks, rolled, skill, power, bit }: Weapon): Weapon => ({
  name,
  range,
  attacks,
  rolled,
  skill,
  power,
  bit,
});

const KNOWN = new WeakMap<Profile, Weapons>();

/** A unit's weapons, the most powerful of its melee ones first. */
export function armsOf(profile: Profile): Weapons {
  let weapons = KNOWN.get(profile);
  if (!weapons) {
    const { melee, guns } = weaponsOf(profile);
    weapons = { melee: melee.map(alike).sort((p, q) => q.power - p.power), guns: guns.map(alike) };
    KNOWN.set(profile, weapons);
  }
  return weapons;
}

/** What some weapons do: `all` of them together, or else the best. */
export function harmOf(
  weapons: readonly Weapon[],
  all: boolean,
  harmWith: (weapon: Weapon, nth: number) => Harm,
): Harm {
  if (weapons.length === 1) return harmWith(weapons[0], 0);
  let total = { mean: 0, variance: 0 };
  for (let nth = 0; nth < weapons.length; nth++) {
    const harm = harmWith(weapons[nth], nth);
    if (all) addHarm(total, harm);
    else if (harm.mean > total.mean) total = harm;
  }
  return total;
}
