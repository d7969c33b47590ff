// Keeps a weapon's own rules to that weapon, where a unit has several of its kind.
import { WHEN } from './parts.js';
import type { AbilityEntries } from './schema.js';
import { bestOf, type Special } from './special.js';

/** The rule that holds for one weapon, and the conditions of an attack with that weapon. */
export interface WeaponRule {
  rule: Partial<Special>;
  /** The condition for its kind of attack. */
  kind: number;
  when: number;
  unless: number;
}

/**
 * `same` are the times that a unit has one ability. A weapon without it has the unit's. The first weapon of a kind is
 * told by the absence of the others' bits, so that its rules also hold for the weapon that the columns give.
 */
export function rulesByWeapon(
  same: readonly Partial<Special>[],
  specials: readonly Partial<Special>[],
  entries: AbilityEntries,
): WeaponRule[] {
  return (['melee', 'shot'] as const).flatMap((only) => {
    if (!same.some((rule) => rule.only === only && rule.bit)) return [];
    const bits = specials.flatMap(({ weapon }) => (weapon?.melee === (only === 'melee') && weapon.bit) || []);
    const others = bits.slice(1).reduce((all, bit) => all | bit, 0);
    return bits.flatMap((bit, k) => {
      const own = same.filter((rule) => rule.only === only && (rule.bit ?? bit) === bit);
      const rules = own.length > 0 ? own : same.filter((rule) => !rule.only);
      if (rules.length === 0) return [];
      const rule = bestOf(rules[0], rules, entries);
      return { rule, kind: WHEN[only], when: k === 0 ? 0 : bit, unless: k === 0 ? others : 0 };
    });
  });
}
