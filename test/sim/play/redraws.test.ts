import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Engine } from '../../../src/sim/play/engine.js';
import { addTally, cellsOf, redrawnIn } from '../../../src/sim/stats/tally.js';
import { engineOf, evenground, fixedPrices, planOf, readCsv, rulesOf, scratch, times } from '../../support/project.js';
import { faultsIn } from '../../support/referee.js';

const CROWDED = { width: 24, depth: 24, terrain_count: 0, army_points: 3000 };
const BRIEF = { rounds: 1, extra_round: 0 };

describe.each([
  ['an army does not deploy', 'dominate', 'battle', { ...BRIEF, width: 48, depth: 36, army_points: 2600 }],
  ['armies do not scatter', 'dominate', 'scatter', { width: 24, depth: 24, army_points: 1500, terrain_count: 0 }],
  ['a table cannot be laid out', 'the-platform', 'scatter', { terrain_count: 33 }],
  ['armies stop fitting after a game has scored', 'the-platform', 'scatter', { ...CROWDED, rounds: 2 }],
])('where sometimes %s', (_, scenario, model, set) => {
  const GAMES = 24;
  const engine = () => engineOf({ scenarios: [scenario], model, set, roster: fixedPrices(rulesOf(scenario).system) });

  it('counts each game once, and the redrawn ones, whatever the batches', () => {
    const whole = engine().play({ from: 0, to: GAMES });
    const bare = engine().arms[0].game;
    const misfits = times(GAMES, (n) => {
      try {
        return !bare.play(n);
      } catch {
        return true;
      }
    }).filter(Boolean);
    expect(misfits.length).toBeGreaterThan(0);
    expect(redrawnIn(whole[0])).toBe(misfits.length);
    const firsts = cellsOf(whole[0]).flatMap(({ first, games }) => Array(games).fill(first));
    expect(firsts.sort()).toEqual(times(GAMES, (n) => Number(n >= GAMES / 2)));

    const backwards = times(GAMES, (n) => GAMES - 1 - n);
    const singles = backwards.map((n) => engine().play({ from: n, to: n + 1 }));
    expect(singles.reduce(addTally, [])).toEqual(whole);

    const tracer = engine();
    for (const [k, n] of backwards.entries()) {
      const { a, b } = tracer.trace(0, n).result.points;
      const [{ firstPoints, secondPoints }] = cellsOf(singles[k][0]);
      expect([firstPoints / 100, secondPoints / 100]).toEqual(n % 2 ? [b, a] : [a, b]);
    }
  });
});

it('a comparison draws a game again in both arms alike, and nobody deploys beyond the zone', () => {
  const plan = planOf({ scenarios: ['invade'], set: { ...BRIEF, width: 48 }, roster: fixedPrices('kings-of-war') });
  const [base] = plan.arms;
  const arms = [base, { ...base, settings: { ...base.settings, deploy_first: 4.5 }, against: 0 }];
  const engine = new Engine({ ...plan, arms });
  const GAMES = 16;
  const [ofBase, ofVariant] = engine.play({ from: 0, to: GAMES }).map(redrawnIn);
  expect(ofBase).toBeGreaterThan(0);
  expect(ofBase).toBe(ofVariant);
  for (const game of times(GAMES, (n) => n)) {
    const [one, other] = [0, 1].map((arm) => engine.trace(arm, game));
    expect(other.pieces.map(({ name }) => name)).toEqual(one.pieces.map(({ name }) => name));
    expect(faultsIn({ ...other, moments: [] }, engine.arms[1].rules)).toEqual([]);
  }
});

describe('the commands', () => {
  const QUICK = '--set rounds=1';
  const withPrices = () => scratch({ 'prices.csv': readFileSync(fixedPrices('kings-of-war')) });

  it('finish a run with a rare misfit, and say so', async () => {
    const cwd = withPrices();
    const small = '--roster prices.csv --set width=48 --set depth=36 --set army_points=2500 --set extra_round=0';
    const { status, stdout } = await evenground(`run dominate ${small} ${QUICK} --games 100 --out out`, cwd);
    const said = /\d+ of 100 games had to be drawn again/;
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(said) });
    expect(readFileSync(join(cwd, 'out/report.html'), 'utf8')).toMatch(said);
  });

  it("count a comparison's redrawn games once", async () => {
    const args = `compare invade --roster prices.csv --set width=48 --with deploy_first=4.5 ${QUICK} --games 16`;
    const said = (await evenground(args, withPrices())).stdout.replace(/\s+/g, ' ');
    expect(said).toMatch(/\d of 16 games had to be drawn again.* Both versions were drawn again together/);
  });

  it('sweep the values that can be played', async () => {
    const cwd = scratch();
    const { stdout } = await evenground(`sweep dominate --vary deploy_first=1,10,12 ${QUICK} --games 4 --out out`, cwd);
    expect(stdout).toContain(`Unplayable, and left out: deploy first 1". Side a's army does not fit`);
    expect(readCsv(join(cwd, 'out/sweep.csv')).map((row) => row.param_deploy_first)).toEqual(['10', '12']);
  });

  it.each([
    ['tune dominate --model scatter --vary terrain_count=10,200 --goal draw_rate>0.9', 'terrain count 200'],
    ['plan scenic-steamroller --vary army_points=35,2000 --vary elements=4', 'army_points=2000, elements=4'],
    [
      'audit dominate --roster prices.csv --model scatter --set width=24 --set depth=24 --set army_points=1600 --set terrain_count=0',
      'horde',
    ],
  ])('answer for the rest: %s', async (args, left) => {
    const { stdout, stderr } = await evenground(`${args} ${QUICK} --games 4`, withPrices());
    expect(stdout + stderr).toContain(`Unplayable, and left out: ${left}`);
  });

  it('refuse a sweep with nothing to play', async () => {
    expect(await evenground(`sweep dominate --vary terrain_count=199,200 ${QUICK}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('No setting can be played. With terrain_count=199: The terrain does not fit'),
    });
  });
});

describe('declared ranges', () => {
  it.each([250, 269, 270, 300])('draw every Warlord army of %i points', (points) => {
    const engine = engineOf({
      scenarios: ['the-platform'],
      model: 'scatter',
      set: { army_points: points },
      roster: fixedPrices('warlord'),
    });
    const [{ stage }] = engine.arms;
    for (let n = 0; n < 50; n++) {
      stage.open(n);
      for (const army of stage.armies) {
        expect(army.reduce((sum, { cost }) => sum + cost, 0)).toBeLessThanOrEqual(points);
        // A warlord costs 150 and a leader 40.
        expect(army.filter(({ type }) => type === 'leader')).toHaveLength(points < 270 ? 2 : 3);
      }
    }
  });

  const LARGE = { width: 300, depth: 300 };
  /** Ends that the usual table cannot take, and what they need. */
  const NEEDS = {
    'army_points max': LARGE,
    'terrain_count max': { ...LARGE, deploy_first: 12, deploy_second: 12 },
    'terrain_square max': LARGE,
    'restricted_edge_gap max': LARGE,
    'cluster_beyond max': LARGE,
    'depth min': { deploy_first: 4, deploy_second: 4, width: 72 },
    'deploy_first max': { depth: 96 },
    'deploy_second max': { depth: 96 },
    'piece_min max': { ...LARGE, piece_max: 12, terrain_square: 60 },
    'wall_min max': { wall_max: 3 },
  };

  it.each(['dominate', 'the-platform', 'scenic-steamroller'])('of %s can be played at both ends', (scenario) => {
    for (const param of rulesOf(scenario).params) {
      for (const end of ['min', 'max'].filter((key) => Number.isFinite(param[key]))) {
        const set = { ...NEEDS[`${param.name} ${end}`], [param.name]: param[end] };
        const play = () => engineOf({ scenarios: [scenario], model: 'scatter', set }).play({ from: 0, to: 1 });
        expect.soft(play, JSON.stringify(set)).not.toThrow();
      }
    }
  });
});

describe('screening a setting', () => {
  it('deploys the armies, and plays no round', () => {
    const engine = engineOf({ scenarios: ['dominate'] });
    engine.screen(2);
    const { position, round } = engine.arms[0].game.battle.state;
    expect([round, position.onTableOf(0).length + position.onTableOf(1).length]).toEqual([0, position.count]);
  });

  it('refuses armies that do not fit', () =>
    expect(() => engineOf({ scenarios: ['dominate'], set: CROWDED }).screen(2)).toThrow('does not fit'));
});

it('a run of a few games, which is not screened, is refused too and writes nothing', async () => {
  const cwd = scratch();
  const { status, stderr } = await evenground('run dominate --games 4 --set width=24 --set depth=24', cwd);
  expect([status, stderr, readdirSync(join(cwd, 'reports/latest'))]).toEqual([
    2,
    expect.stringContaining('does not fit'),
    [],
  ]);
});
