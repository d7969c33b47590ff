// What `tune` costs on the manual's examples, and whether its house rules hold on other dice.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'simple-statistics';
import { run, tune } from '../../dist/index.js';
import { THRESHOLDS } from '../../dist/sim/study/findings.js';
import { percent, whole } from '../output/cells.mjs';
import { BENCH, SCRATCH } from '../speed/timing.mjs';

const UNEVEN = 'scenic-steamroller';

function saved(name, text) {
  writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

const ridge = () =>
  saved('ridge.yaml', /```yaml\n(.*?)```/s.exec(readFileSync(join(BENCH, '../docs/tutorial.md'), 'utf8'))[1]);

/** `alone` is the battles that it takes to judge each setting by itself, as commit c8cd6f2 does on the usual seed. */
const examples = () => [
  {
    name: 'Ridge',
    scenario: ridge(),
    vary: ['hill_vp=1..4', 'radius=6..10:2'],
    goal: ['draw_rate<=0.08'],
    alone: 3000,
  },
  {
    name: 'Total Recall',
    scenario: 'total-recall',
    vary: ['inner=2..5', 'inner_vp=1..4'],
    goal: ['draw_rate<=0.1', 'first_share in 0.45..0.55'],
    alone: 27_100,
  },
  { name: 'Siege', scenario: 'siege', vary: ['garrison'], alone: 9800 },
  { name: 'Escort', scenario: 'escort', vary: ['raiders'], alone: 10_400 },
  { name: 'Relief Column', scenario: 'relief-column', vary: ['column'], alone: 5200 },
];

const shareIn = (row) => ({ value: row.first_share, lo: row.first_share_lo, hi: row.first_share_hi });

async function houseRules(seed, games) {
  const { mends } = await tune({ scenario: UNEVEN, seed, games });
  const [rows, missed] = [[], mends.length > 0 ? [] : [`no house rule evens ${UNEVEN}`]];
  for (const { rule, file, scenario, summary } of mends) {
    const [fresh] = (await run({ scenarios: [saved(file, scenario)], seed: `${seed ?? 'figures'} afresh`, games }))
      .summary;
    rows.push([rule, percent(shareIn(summary)), percent(shareIn(fresh))]);
    if (Math.abs(fresh.first_share - 0.5) > THRESHOLDS.even) missed.push(`${file} is uneven on other dice`);
  }
  return { table: { header: ['House rule', 'First player, as confirmed', 'On other dice'], rows }, missed };
}

export const mends = {
  name: 'mends',
  title: 'Finding a mend',
  async measure({ games, seed }) {
    const costs = [];
    for (const { name, alone, ...options } of examples()) {
      const found = await tune({ ...options, seed, games });
      const settings = Object.entries(found.settings).map((pair) => pair.join(' '));
      costs.push({ name, answer: found.met ? settings.join(', ') : 'none is sure', battles: found.games, alone });
    }
    const [battles, alone] = ['battles', 'alone'].map((key) => sum(costs.map((cost) => cost[key])));
    const all = [...costs, { name: 'All five', answer: '', battles, alone }];
    const house = await houseRules(seed, games);
    return {
      method: `\`tune\` on the manual's examples, beside a search that judges each setting alone. It should take half of
        the battles, or fewer. The second table has the house rules that \`tune ${UNEVEN}\` finds. Each is then run on
        other dice, where the first player should take 45% to 55%.`,
      tables: [
        {
          header: ['Example', 'Answer', 'Battles', 'Each setting alone', 'Ratio'],
          rows: all.map((one) => [
            one.name,
            one.answer,
            whole(one.battles),
            whole(one.alone),
            (one.battles / one.alone).toFixed(2),
          ]),
        },
        house.table,
      ],
      missed: [
        ...all.filter((one) => 2 * one.battles > one.alone).map(({ name }) => `${name} takes over half of the battles`),
        ...house.missed,
      ],
    };
  },
};
