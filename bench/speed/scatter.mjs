// The scatter model: against C, with more games, and with more pieces.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whole } from '../output/cells.mjs';
import { alternate, BENCH, call, evenground, gamesPerSecond, SCRATCH } from './timing.mjs';

const SCATTER = [
  'kings-of-war',
  '--model',
  'scatter',
  '--army',
  join(BENCH, 'army.csv'),
  '--set',
  'terrain_count=0',
  '--workers',
  '1',
];

/** The largest gap between our draw rates and mean spreads and the yardstick's, in standard errors. */
function largestGap(summary, native, tables) {
  const gaps = summary.flatMap(({ scenario, games, draw_rate, spread_mean, spread_sd }) => {
    const scale = Math.sqrt(1 / games + 1 / tables);
    return [
      (draw_rate - native[scenario].draw_rate) / (Math.sqrt(draw_rate * (1 - draw_rate)) * scale),
      (spread_mean - native[scenario].spread_mean) / (spread_sd * scale),
    ];
  });
  return Math.max(...gaps.map(Math.abs));
}

export function scatter({ runs, games }) {
  const tables = games ?? 500_000;
  const native = join(SCRATCH, 'native');
  call(process.env.CC ?? 'cc', ['-O3', '-march=native', '-o', native, join(BENCH, 'native.c'), '-lm']);
  const { ours, theirs, ratio } = alternate(
    runs,
    () => gamesPerSecond(SCATTER, tables),
    () => {
      const { tables_per_second: rate, scenarios } = JSON.parse(call(native, [String(tables)]).stdout);
      return { rate, scenarios };
    },
  );
  const gap = largestGap(ours.summary, theirs.scenarios, tables);
  const row = [whole(ours.rate), whole(theirs.rate), ratio.rate.toFixed(2), `${gap.toFixed(1)} standard errors`];
  return {
    method: `The ten Kings of War scenarios, scattered with \`bench/army.csv\` on a bare table, beside the same written
      out in C (\`bench/native.c\`). No draw rate or mean spread should differ from C's by over four standard errors.
      Evenground reads its rules as data and counts which zones decide each game, where the C program has ten scenarios
      written in.`,
    tables: [{ header: ['Tables a second', 'In C', 'Ratio', 'Largest gap between their results'], rows: [row] }],
    missed: gap > 4 ? ["Scatter's results differ from C's by over four standard errors"] : [],
  };
}

export function scale({ runs, games = 50_000 }) {
  const measure = (tables) => () => evenground(SCATTER, tables);
  const { ours, theirs, ratio } = alternate(runs, measure(10 * games), measure(games));
  const row = (tables, { seconds, megabytes }) => [whole(tables), `${seconds.toFixed(1)} s`, `${whole(megabytes)} MB`];
  const rows = [
    row(games, theirs),
    row(10 * games, ours),
    ['Ratio', ratio.seconds.toFixed(1), ratio.megabytes.toFixed(2)],
  ];
  return {
    method: 'A run counts outcomes and keeps no games, so ten times the games should take no more memory.',
    tables: [{ header: ['Scattered tables', 'Time', 'Peak memory'], rows }],
  };
}

export function crowds({ runs, games }) {
  const text = readFileSync(join(BENCH, 'army.csv'), 'utf8').replace(
    /^([^,\n]+),(\d+),/gm,
    (_, name, count) => `${name},${10 * count},`,
  );
  writeFileSync(join(SCRATCH, 'crowd.csv'), text);
  const large = [
    ...SCATTER,
    '--army',
    join(SCRATCH, 'crowd.csv'),
    '--set',
    `width=${72 * Math.sqrt(10)}`,
    '--set',
    `depth=${48 * Math.sqrt(10)}`,
  ];
  const { ours, theirs, ratio } = alternate(
    runs,
    () => gamesPerSecond(SCATTER, games ?? 60_000),
    () => gamesPerSecond(large, games ?? 6000),
  );
  const row = [whole(ours.rate), whole(theirs.rate), ratio.rate.toFixed(1)];
  return {
    method: `[Scatter](#scatter) with ten times the armies, on ten times the table's area. Over 32 pieces, each game is
      scored in full.`,
    tables: [{ header: ['Tables a second, with 28 units', 'With 280', 'Ratio of time'], rows: [row] }],
  };
}
