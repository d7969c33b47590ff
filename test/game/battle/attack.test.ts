// An attack's stages, against every way that their dice can fall.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { Attack } from '../../../src/game/battle/attack.js';
import { times } from '../../support/project.js';

const shape = { dice: fc.integer({ min: 1, max: 2 }), sides: fc.constantFrom(3, 6, 10), rerollsOnes: fc.boolean() };
const test = (kind) =>
  fc.record({ ...shape, kind, figure: fc.integer({ min: 0, max: 14 }), times: fc.integer({ min: 1, max: 2 }) });
const damage = fc.record({ ...shape, kind: fc.constant('damage'), figure: fc.integer({ min: -8, max: 2 }) });
const stages = fc
  .tuple(
    test(fc.constant('hit')),
    fc.array(test(fc.constantFrom('wound', 'save')), { maxLength: 2 }),
    fc.array(damage, { maxLength: 1 }),
  )
  .map((parts) => parts.flat());

function attackOf(count, list) {
  const rules = { stages: list.map((stage) => ({ ...stage, figure: { value: () => stage.figure } })), stats: [] };
  const attack = new Attack(rules).aim(count, 0, 0, {});
  for (const [k, { rerollsOnes, times = 1 }] of list.entries()) Object.assign(attack.rolls[k], { rerollsOnes, times });
  return attack;
}

/** A chance for each value. Of a sum of two such, every pair of values is gone through. */
function sum(p, q) {
  const both = Array(p.length + q.length - 1).fill(0);
  for (const [i, one] of p.entries()) for (const [j, other] of q.entries()) both[i + j] += one * other;
  return both;
}

/** What one success becomes. */
function outcomesOf({ kind, dice, sides, figure, rerollsOnes, times: each }) {
  const die = Array(sides + 1).fill(0);
  for (let first = 1; first <= sides; first++)
    for (let second = 1; second <= sides; second++) die[first === 1 && rerollsOnes ? second : first] += 1 / sides ** 2;
  const outcomes = Array(30).fill(0);
  for (const [total, chance] of Array(dice).fill(die).reduce(sum).entries()) {
    const passes = total > dice && (total >= figure || total === dice * sides);
    outcomes[kind === 'damage' ? Math.max(0, total + figure) : passes === (kind === 'save') ? 0 : each] += chance;
  }
  return outcomes.slice(0, outcomes.findLastIndex(Boolean) + 1);
}

function slowHarm(count, list) {
  let chances = [...Array(count).fill(0), 1];
  for (const stage of list) {
    const next = Array(30 * chances.length).fill(0);
    let ofSoMany = [1];
    for (const chance of chances) {
      for (const [value, share] of ofSoMany.entries()) next[value] += chance * share;
      ofSoMany = sum(ofSoMany, outcomesOf(stage));
    }
    chances = next.slice(0, next.findLastIndex(Boolean) + 1);
  }
  const moment = (power) => chances.reduce((total, chance, value) => total + chance * value ** power, 0);
  return { mean: moment(1), variance: moment(2) - moment(1) ** 2 };
}

it('any list of stages is forecast with its true mean and variance', () =>
  fc.assert(
    fc.property(fc.nat(3), stages, (count, list) => {
      const [harm, truth] = [attackOf(count, list).harm(), slowHarm(count, list)];
      expect(harm.mean).toBeCloseTo(truth.mean, 8);
      expect(harm.variance).toBeCloseTo(truth.variance, 6);
    }),
  ));

it('any list of stages is rolled with that mean', () =>
  fc.assert(
    fc.property(fc.nat(), stages, (seed, list) => {
      const [attack, truth] = [attackOf(3, list), slowHarm(3, list)];
      const stream = new Stream().open(keysFrom('stages').dice, seed);
      const dealt = times(2000, () => attack.roll(stream).damage).reduce((total, damage) => total + damage);
      // Where damage is rare its total is far from normal, so one large hit more is allowed for.
      expect(Math.abs(dealt - 2000 * truth.mean)).toBeLessThanOrEqual(4.5 * Math.sqrt(2000 * truth.variance) + 20);
    }),
    { numRuns: 40 },
  ));
