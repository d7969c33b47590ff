// The plan in a saved run or a shard. That of 0.1.0 has no `built_in`, and its units no height, discipline or special rules.
import { own } from '../base/input/error.js';
import { changedAt, type Group } from './changed-at.js';
import { migrateSystem, systemAsStored } from './system.js';
import kingsOfWar from './systems-0.1.0/kings-of-war.json' with { type: 'json' };
import warlord from './systems-0.1.0/warlord.json' with { type: 'json' };
import warmachine from './systems-0.1.0/warmachine.json' with { type: 'json' };

const SYSTEMS: Group = { 'kings-of-war': kingsOfWar, warmachine, warlord };
const IN_ROSTER = ['roster', '*', 'profile'];
const IN_ARMIES = ['arms', '*', 'armies', '*', 'units', '*', 'profile'];

/** An empty list of rules, which tells a unit that has none written from one whose rules a dash has cleared. */
const UNWRITTEN = ',';

const completed = (special: string) => (profile: Group) => ({ height: 2, discipline: 5, special, ...profile });

/** The id of the built-in system that this one is or extends, if any. */
function builtInIds(found: unknown): string[] {
  const { id, extends: parent = id } = Object(Object(found).system);
  return typeof parent === 'string' && own(SYSTEMS, parent) ? [parent] : [];
}

/** A built-in unit has gained special rules since, and a user's own has not. */
function migrateRoster(found: unknown): unknown {
  return changedAt(found, IN_ROSTER, completed(builtInIds(found).length > 0 ? UNWRITTEN : ''));
}

/** Told by its shape, since `merge` of 0.2.0 wrote such plans under its own version. */
const isFirst = (plan: Group): boolean => plan.built_in === undefined;

function migrateFirst(plan: Group): unknown {
  if (!isFirst(plan)) return plan;
  const ids = Object.values(Object(plan.systems)).flatMap(builtInIds);
  const whole = { ...plan, built_in: Object.fromEntries(ids.map((id) => [id, migrateRoster(SYSTEMS[id])])) };
  return changedAt(changedAt(whole, ['systems', '*'], migrateRoster), IN_ARMIES, completed(''));
}

export function migratePlan(found: unknown): unknown {
  return ['systems', 'built_in'].reduce(
    (plan, key) => changedAt(plan, [key, '*', 'system'], migrateSystem),
    changedAt(found, [], migrateFirst),
  );
}

function unitsAsFirst(plan: unknown): unknown {
  const asStored = ({ height, discipline, special, ...profile }: Group): Group => profile;
  return changedAt(changedAt(plan, ['systems', '*', ...IN_ROSTER], asStored), IN_ARMIES, asStored);
}

/** Undoes the migration of `found`, for any plan that is made from it. A journal's keys are hashes of plans as they were. */
export function planAsStored(found: Group): (plan: object) => object {
  // One release wrote all of a plan's systems, so any of them shows their shape.
  const [stored] = Object.values<Group>(Object(found.systems));
  return (plan) => {
    const earlier = changedAt(plan, ['systems', '*', 'system'], (system) => systemAsStored(stored.system, system));
    return (isFirst(found) ? unitsAsFirst(earlier) : earlier) as object;
  };
}
