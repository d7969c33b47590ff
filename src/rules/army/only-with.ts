// A system's `armies.only_with`: the units that are drawn only into an army that has a partner for them.
import { FieldError, unknown } from '../../base/input/error.js';
import type { AbilityEntries } from '../ability/schema.js';
import { finderOf, readSpecial } from '../ability/special.js';
import type { Army, PieceRules, Unit } from './unit.js';

/** The role or rule that a unit has, to the role or rule that its partner has. */
type Pairs = Readonly<Record<string, string>>;

/** A set of pairs is a number, with a bit for each. */
const MOST_PAIRS = 30;

/** Which pairs each unit of a roster needs a partner for, and which it is a partner in. */
export class Partners {
  private readonly needed = new Map<Unit, number>();
  private readonly met = new Map<Unit, number>();

  constructor(roster: Army, pairs: Pairs = {}, abilities: AbilityEntries = {}) {
    const find = finderOf(abilities);
    const having = (name: string): Army =>
      roster.filter(
        ({ role, profile }) =>
          role === name ||
          (find(name) && readSpecial(profile?.special ?? '', find).some(({ ability }) => ability === find(name))),
      );
    Object.entries(pairs).forEach(([left, right], pair) => {
      const partners = having(right);
      // A roster with no such partner at all was not written with this pair in mind.
      if (partners.length === 0) return;
      for (const unit of partners) this.met.set(unit, this.meets(unit) | (1 << pair));
      for (const unit of having(left))
        if (!partners.includes(unit)) this.needed.set(unit, this.needs(unit) | (1 << pair));
    });
  }

  needs(unit: Unit): number {
    return this.needed.get(unit) ?? 0;
  }

  meets(unit: Unit): number {
    return this.met.get(unit) ?? 0;
  }

  /** Those that may join an army which meets these pairs. */
  allowed(units: Army, met: number): Army {
    return units.filter((unit) => (this.needs(unit) & ~met) === 0);
  }
}

interface PairedSystem {
  armies: { only_with?: Pairs };
  pieces: Pick<PieceRules, 'roles'>;
  abilities?: AbilityEntries;
}

/** The `parent`'s own pairs are not checked, since a system may take away the rule or role that one names. */
export function checkPairs({ armies, pieces, abilities = {} }: PairedSystem, parent?: PairedSystem): void {
  const { roles = [] } = pieces;
  const entries = Object.entries(armies.only_with ?? {});
  if (entries.length > MOST_PAIRS)
    throw new FieldError(['armies', 'only_with'], `found ${entries.length} pairs, expected ${MOST_PAIRS} at most.`);
  const find = finderOf(abilities);
  for (const [left, right] of entries) {
    const stray = [left, right].find((name) => !roles.includes(name) && !find(name));
    if (stray !== undefined && parent?.armies.only_with?.[left] !== right) {
      throw new FieldError(
        ['armies', 'only_with', left],
        unknown(roles.length > 0 ? 'role or special rule' : 'special rule', stray, [
          ...roles,
          ...Object.keys(abilities),
        ]),
      );
    }
  }
}
