import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { rulesOf } from '../../../src/sim/plan/plan.js';
import { Engine } from '../../../src/sim/play/engine.js';
import { causesOf, gameDigest, withSwapped } from '../../../src/sim/study/causes.js';
import { generatedCase } from '../../support/generator.js';
import { fixture, planOf, scratch, times } from '../../support/project.js';
import { cases } from '../../support/seeded.js';

const HILL = { hill: { circle: { x: 36, y: 24, radius: 8 } } };
const CAMP = { circle: { x: 20, y: 10, radius: 5 } };
const SIDES = { sides: { a: { name: 'Attacker' }, b: { name: 'Defender' } } };

function planFor(keys, options = {}) {
  const file = {
    format: 1,
    id: 'one',
    system: 'kings-of-war',
    zones: HILL,
    scoring: [{ when: 'game-end', hold: 'hill' }],
    ...keys,
  };
  return planOf({
    scenarios: [join(scratch({ 'one.yaml': stringify(file, { aliasDuplicateObjects: false }) }), 'one.yaml')],
    ...options,
  });
}
const found = (plan) => causesOf(plan, plan.arms[0]);
const swapped = (plan, causes, arm = plan.arms[0]) => withSwapped(arm, rulesOf(plan, arm), causes);

it.each([
  ['dominate', []],
  ['invade', []],
  ['kill-zone', []],
  ['pillage', []],
  ['scenic-steamroller', ['scoring', 'deployment-zones', 'deployment-order', 'draft-order', 'edge-choice']],
  ['the-platform', ['deployment-order']],
  ['standard-mission', ['deployment-order', 'edge-choice']],
  ['siege', ['army-size', 'scoring', 'deployment-zones', 'terrain', 'deployment-order']],
  ['relief-column', ['scoring', 'deployment-zones', 'reserves', 'deployment-order']],
])('the players of %s differ in %j, beside the turn order', (scenario, causes) => {
  expect(found(planOf({ scenarios: [scenario] }))).toEqual(causes);
});

describe('a difference counts only where it is between the two whose share is judged', () => {
  const each = (key, value) => ({ scoring: [{ when: 'turn-end', hold: 'hill', [key]: value }] });
  const camps = { zones: { north: CAMP, south: { ...CAMP, seen_from: 'b' } } };

  it.each([
    ['scoring from the second turn of a round', each('if', 'turn >= 4'), ['scoring']],
    ['scoring from the first turn of a round', each('if', 'turn >= 3'), []],
    ['scoring in its own turn', each('if', 'own_turn'), []],
    ['a parameter that is called turn', { ...each('if', 'turn >= 4'), params: { turn: 4 } }, []],
    ['points for the first player', each('side', 'first'), ['scoring']],
    ['points for side a, which is first in half of the games', each('side', 'a'), []],
    ['points for side a, of two that are named', { ...SIDES, ...each('side', 'a') }, ['scoring']],
    ['points for the first player, of two that take turns to be', { ...SIDES, ...each('side', 'first') }, []],
    ['a camp at each end', { ...SIDES, ...camps, scoring: [{ when: 'game-end', hold: ['north', 'south'] }] }, []],
    [
      'camps of unlike worth',
      { ...SIDES, ...camps, scoring: [{ when: 'game-end', hold: { north: 1, south: 2 } }] },
      ['scoring'],
    ],
    ['zones that show who is first', { params: { deploy_first: 9 } }, ['deployment-zones', 'deployment-order']],
    ['styles', { sides: { a: { style: 'fast' }, b: { style: 'horde' } } }, ['armies']],
  ])('%s', (_, keys, causes) => {
    expect(found(planFor(keys))).toEqual(causes);
  });

  it('lists of unlike size are one cause, and two bots another', () => {
    const [army, armyB] = ['attacker.csv', 'defender.csv'].map((name) => fixture('sides', name));
    expect(found(planFor(SIDES, { army, armyB, bots: 'steady,rush' }))).toEqual(['army-size', 'bots']);
  });
});

it('with every cause swapped, each side has what the other had', () => {
  const written = (one, another, turned) => ({
    first_turn: 'a',
    deploys_first: turned ? 'second' : 'first',
    sides: { [one]: { army_points: 2000, style: 'fast' }, [another]: { army_points: 1500 } },
    deployment: { [one]: { box: { x: [0, 72], y: [0, 9] } }, [another]: { box: { x: [12, 60], y: [0, 20] } } },
    terrain: [{ kind: 'obstacle', x: 30, y: 20, width: 9, depth: 1, seen_from: another }],
    reserves: [{ side: another, share: 0.3, enter: 'road' }],
    setup: [
      { place: 'chest', at: [turned ? [62, 43] : [10, 5]] },
      {
        place: 'flag',
        count: 3,
        starts: turned ? 'second' : 'first',
        area: { box: { x: [0, 72], y: [10, 20] }, seen_from: one },
      },
    ],
    tokens: { chest: { only: one } },
    zones: {
      keep: { ...CAMP, seen_from: another },
      road: { box: { x: [0, 9], y: [0, 20] }, seen_from: another },
      home: { deployment: one },
    },
    scoring: [
      { when: 'game-end', side: one, hold: { keep: 2, home: { [one]: 1, [another]: 3 } } },
      { when: 'turn-end', if: turned ? 'turn == 3 or turn > 4' : 'turn >= 4', hold: 'flag', within: 3 },
      { when: 'game-end', hold: { chest: turned ? '2 - is_a' : '1 + is_a' }, holder: 'carrier' },
    ],
    endings: { win_if: `points >= if(is_first, ${turned ? '9, 7' : '7, 9'})` },
  });
  const [plan, mirror] = [planFor(written('a', 'b', false)), planFor(written('b', 'a', true))];
  const causes = found(plan);
  expect(causes).toHaveLength(8);
  const digest = gameDigest(mirror, mirror.arms[0]);
  expect(gameDigest(plan, swapped(plan, causes))).toBe(digest);
  for (const left of causes)
    expect(
      gameDigest(
        plan,
        swapped(
          plan,
          causes.filter((cause) => cause !== left),
        ),
      ) === digest,
      left,
    ).toBe(false);
});

it.each(times(cases(40, 8), (seed) => seed))(
  'in made-up case %i, a swap undoes itself, and all of them together can be played',
  (seed) => {
    const { files, options } = generatedCase(seed);
    const folder = scratch(files);
    const lists = options.army ? { army: join(folder, 'a.csv'), armyB: join(folder, 'b.csv') } : {};
    const plan = planOf({ scenarios: [join(folder, 'made-up.yaml')], bots: 'random', ...lists });
    const causes = found(plan);
    for (const cause of causes.filter((one) => !['deployment-order', 'edge-choice'].includes(one)))
      expect(
        gameDigest(plan, swapped(plan, [cause], swapped(plan, [cause]))) === gameDigest(plan, plan.arms[0]),
        cause,
      ).toBe(true);
    expect(new Engine({ ...plan, arms: [swapped(plan, causes)] }).play({ from: 0, to: 1 })[0].cells.at(-1)).toBe(1);
  },
);

describe('a scenario may say', () => {
  /** Whether the first player is the first to be asked such a question, in a game with each side first. */
  function firstIsAsked(plan, isOfKind) {
    const [{ game }] = new Engine(plan).arms;
    return [0, 1].map((n) => {
      game.begin(n);
      while (!isOfKind(game.battle.question)) game.battle.step(game.bots);
      return game.battle.question.side === game.battle.state.first;
    });
  }
  const early = { setup: [{ place: 'flag', count: 2, before_sides: true }] };

  it.each(['first', 'second'])('that the %s player deploys first', (deploys_first) => {
    for (const system of ['kings-of-war', 'warmachine', 'warlord', 'one-page-rules'])
      expect(firstIsAsked(planFor({ system, deploys_first }), ({ kind }) => kind === 'deploy')).toEqual(
        times(2, () => deploys_first === 'first'),
      );
  });

  it.each(['first', 'second'])('that the %s player picks the edge', (picks_edge) => {
    for (const keys of [
      { system: 'warmachine' },
      { system: 'one-page-rules' },
      { system: 'one-page-rules', ...early },
      early,
    ])
      expect(firstIsAsked(planFor({ ...keys, picks_edge }), ({ choice }) => choice?.kind === 'edge')).toEqual(
        times(2, () => picks_edge === 'first'),
      );
  });

  it('who picks an edge where nobody does, and is told so', () => {
    const plan = planFor({ picks_edge: 'first' });
    expect(rulesOf(plan, plan.arms[0]).passedOver.map(({ message }) => message)).toEqual([
      expect.stringContaining('picks_edge: nobody picks an edge here'),
    ]);
  });
});
