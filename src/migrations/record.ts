// A game record. In format 1, a parameter that it leaves out has the default that 0.2.0 gave it.
import { own } from '../base/input/error.js';
import { changedAt, type Group } from './changed-at.js';

/** By built-in scenario, the values of 0.2.0 that are not always today's defaults. */
const DEFAULTS: Readonly<Record<string, Group>> = {
  pillage: { markers: 'd3+4' },
  loot: { strength_limit: true },
  push: { strength_limit: true },
  raze: { markers: 6 },
  plunder: { strength_limit: true, fewer_counters: false },
  'fools-gold': { fewer_counters: false },
  'smoke-and-mirrors': { reveal_round: 2, fewer_counters: false },
  'salt-the-earth': { markers: 6 },
};

export function migrateRecord(found: unknown): unknown {
  return changedAt(found, [], (record) => {
    const defaults = record.format === 1 && typeof record.scenario === 'string' && own(DEFAULTS, record.scenario);
    if (!defaults) return record;
    return changedAt({ ...record, params: record.params ?? {} }, ['params'], (params) => ({ ...defaults, ...params }));
  });
}
