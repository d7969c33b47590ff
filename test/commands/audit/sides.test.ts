// A study never takes a side's edge for a style's or a bot's, and varies nothing that is fixed.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { audit as command } from '../../../src/commands/audit/command.js';
import { answer } from '../../../src/commands/audit/job.js';
import { planEvent } from '../../../src/commands/plan/event.js';
import { COURSE } from '../../../src/sim/stats/metrics.js';
import { Counting } from '../../../src/sim/stats/tally.js';
import { Lab } from '../../../src/sim/study/lab.js';
import { evenground, filesIn, fixture, planOf, prepared, scratch } from '../../support/project.js';
import { localLab } from '../../support/toy-lab.js';

const [scenario, army, armyB, layout] = ['hold-the-pass.yaml', 'attacker.csv', 'defender.csv', 'pass-layout.csv'].map(
  (name) => fixture('sides', name),
);

/** A lab in which side a wins exactly `inTen(arm)` of every ten games. With no number, they all end 0–0. */
function riggedLab(job, inTen) {
  const lab = new Lab(job, async ({ arms }, { from, to }) =>
    arms.map((arm) => {
      const counting = new Counting();
      for (let n = from; n < to; n++) {
        const winner = inTen(arm) === undefined ? -1 : Number((n >> 1) % 10 >= inTen(arm));
        counting.countGame(n % 2, [Number(winner === 0), Number(winner === 1)], winner, 'points', undefined, false, 1);
      }
      for (const name of ['raw_spread', ...COURSE]) counting.measure(name, 1, to - from);
      return counting.tally([]);
    }),
  );
  // Screening would play real battles.
  return Object.assign(lab, { screen: (trials) => trials });
}

/** What fast armies and the steady bot are worth to side a, in games out of ten. */
const worth = ({ armies, bots }) =>
  [0, 1].reduce(
    (sum, side) => sum + (1 - 2 * side) * (2 * (armies[side].style === 'fast') + (bots[side] === 'steady')),
    0,
  );

async function audited(options, inTen) {
  const { job } = await prepared(command, { scenario, games: 400, ...options });
  return answer(riggedLab(job, inTen));
}

describe('where side a wins 3 games in 10, a fast army 2 more and the steady bot 1 more', () => {
  const inTen = (arm) => 3 + worth(arm);

  it("an audit gives each style and bot its own worth, and the given armies' share", async () => {
    const { result, report } = await audited({ army, armyB, layout }, inTen);
    expect(result.styles).toHaveLength(20);
    for (const { style, against, share, games } of result.styles)
      expect([share, games]).toEqual([expect.closeTo(style === 'fast' ? 0.7 : against === 'fast' ? 0.3 : 0.5), 400]);
    expect(result.audit.filter(({ kind }) => kind === 'probe')).toMatchObject(
      Array(3).fill({ metric: 'steady_share', value: expect.closeTo(0.6), games: 400 }),
    );
    expect(result.findings[0]).toMatch(/Attacker .* against Defender .*: Defender is ahead.* Attacker takes 30% ±/);
    expect(report.tables[0].rows.slice(0, 2).map((row) => row[1])).toEqual([
      'Attacker',
      expect.stringMatching(/^30% /),
    ]);
  });

  it("an event's plan does too", async () => {
    const job = { ...planOf({ scenarios: [scenario], games: 400 }), rounds: 1 };
    const [{ styles }] = (await planEvent(riggedLab(job, inTen), job)).candidates;
    expect(styles.map(({ contest }) => contest.share().value)).toEqual(
      styles.map(({ style }) => expect.closeTo(style === 'fast' ? 0.7 : 0.5)),
    );
  });
});

it('an audit claims nothing from the variations, bots and styles whose games all end 0–0', async () => {
  const idle = ({ bots, armies }) => bots.includes('brawler') || armies[0].style !== armies[1].style;
  const { result, report } = await audited({}, (arm) => (idle(arm) ? undefined : 1));
  const text = result.findings.join('\n');
  expect(text).toMatch(/^Hold the Pass: side b is ahead, in all \d+ variations/);
  expect(text).toContain('With brawler bots, most games are drawn or end 0–0');
  expect(text).toContain('There is no telling whether killing does as well');
  expect(text).toContain('There is no verdict on the army styles');
  expect(report.tables[0].rows.find(([name]) => name === 'Brawler bots').slice(1, 3)).toEqual([
    'no verdict',
    'no verdict',
  ]);
});

it('where side b wins every game, an audit says so, and does not call the styles or bots equal', async () => {
  const text = (await audited({}, () => 0)).result.findings.join('\n');
  expect(text).toMatch(/^Hold the Pass: side b is ahead/);
  expect(text.match(/too uneven to tell/g)).toHaveLength(4);
  expect(text).not.toMatch(/No army style|^Killing does as well|^It is a race|^Staying at home pays/m);
});

describe('an audit has no row', () => {
  async function variations(options) {
    const { job } = await prepared(command, { scenario, games: 2, ...options });
    // Screening lets no contest through, so only the variations are played.
    const { result, report } = await answer(Object.assign(localLab(job), { screen: () => [] }));
    return { rows: result.audit.filter(({ metric }) => metric === 'first_share'), notes: report.notes.join() };
  }

  it('for what the armies, the bots, the layout or the scenario fix', async () => {
    const { rows, notes } = await variations({ army, armyB, layout, bots: 'rush,brawler', set: { rounds: 3 } });
    expect(rows.map(({ variation }) => variation)).toEqual(['as given', 'extra_round=1', 'special_rules=false']);
    // No obstruction of this layout is near a marker.
    expect(notes).toMatch(/changed no result:[^.]*clear markers off/);
  });

  it('for a rule of battle where nobody fights', async () => {
    const { rows } = await variations({ scenario: 'dominate', model: 'scatter' });
    expect(new Set(rows.map(({ kind }) => kind))).toEqual(new Set(['baseline', 'armies', 'terrain']));
  });
});

it("an audit's shards merge to the reports of one run", async () => {
  const [cwd, line] = [scratch(), 'audit dominate --model scatter --games 8 --army fast --set army_points=500'];
  for (const more of ['--out whole', '--shard 1/2 --out 1', '--shard 2/2 --out 2'])
    await evenground(`${line} ${more}`, cwd);
  expect((await evenground('merge 1 2 --out merged', cwd)).stderr).toBe('');
  expect(filesIn(join(cwd, 'merged'), /./)).toEqual(filesIn(join(cwd, 'whole'), /./));
});
