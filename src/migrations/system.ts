// A system, in a file of its own or in a plan. Up to 0.2.0, its ruleset settled its steps and its attack.
import { own } from '../base/input/error.js';
import { changedAt, type Group } from './changed-at.js';

const BATTLES: Readonly<Record<string, Group>> = {
  regiments: {
    steps: {
      start: ['scout'],
      turn: [
        { activate: ['regenerate', 'move'] },
        { each: ['act', 'shoot'] },
        'shot-nerve',
        'fight',
        'nerve',
        'regroup',
      ],
    },
    attack: [
      { stage: 'hit', roll: 'd6', needs: 'skill' },
      { stage: 'wound', roll: 'd6', needs: 'defence - power' },
    ],
  },
  battlegroups: {
    steps: { turn: ['focus', { activate: ['force', 'stand-up', 'spend', 'move', 'strike', 'spend', 'shoot-all'] }] },
    attack: [
      { stage: 'hit', roll: '2d6', needs: 'defence - skill' },
      { stage: 'damage', roll: '2d6', plus: 'power - armour' },
    ],
  },
  warbands: {
    steps: {
      turn: [{ activate: ['burn', 'move'] }, { each: ['act', 'shoot'] }, 'fight', 'withdraw'],
      round_end: ['poison'],
    },
    attack: [{ stage: 'hit', roll: 'd10', needs: 'defence - skill' }],
  },
};

/** Takes a whole system: one that extends another is first laid over it. */
export function migrateSystem(found: unknown): unknown {
  // An unknown ruleset is given some, so that the schema refuses only its name.
  return changedAt(found, ['battle'], (battle) => ({
    ...(own(BATTLES, String(battle.rules)) ?? BATTLES.regiments),
    ...battle,
  }));
}

/** Undoes the migration of `found`. */
export function systemAsStored(found: unknown, system: Group): unknown {
  if (Object(Object(found).battle).steps !== undefined) return system;
  return changedAt(system, ['battle'], ({ steps, attack, ...battle }) => battle);
}
