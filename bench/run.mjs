// Prints our ratios to the yardsticks. `npm run bench -- NAME…` runs only some parts.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { alternate, BENCH, CLI, call, evenground, gamesPerSecond, SCRATCH } from './measure.mjs';
import { workbench } from './workbench.mjs';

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
const whole = (figure) => Math.round(figure).toLocaleString('en-US');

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

function scatter() {
  const tables = 500_000;
  const native = join(SCRATCH, 'native');
  call(process.env.CC ?? 'cc', ['-O3', '-march=native', '-o', native, join(BENCH, 'native.c'), '-lm']);
  let our;
  let their;
  const { ours, theirs, ratio } = alternate(
    () => {
      our = gamesPerSecond(SCATTER, 200_000);
      return { rate: our.rate };
    },
    () => {
      their = JSON.parse(call(native, [String(tables)]).stdout);
      return { rate: their.tables_per_second };
    },
  );
  const gap = largestGap(our.summary, their.scenarios, tables);
  console.log(
    `scatter: ${ratio.rate.toFixed(2)} of native.c (${whole(ours.rate)} against ${whole(theirs.rate)} tables a second)`,
  );
  console.log(`  draw rates and mean spreads differ from its own by at most ${gap.toFixed(1)} standard errors`);
  if (gap > 4) process.exitCode = 1;
}

function battle() {
  const peer = join(BENCH, 'peer');
  if (!existsSync(join(peer, 'node_modules')))
    call('npm', ['install', '--no-package-lock', '--no-audit', '--no-fund'], {
      cwd: peer,
      shell: process.platform === 'win32',
    });
  const { ours, theirs, ratio } = alternate(
    () => ({ rate: gamesPerSecond(['dominate', '--workers', '1'], 10_000).rate }),
    () => ({ rate: JSON.parse(call(process.execPath, [join(peer, 'battles.cjs')]).stdout).battles_per_second }),
  );
  console.log(
    `battle: ${ratio.rate.toFixed(1)} times the peer (${whole(ours.rate)} against ${whole(theirs.rate)} battles a second)`,
  );
}

function systems() {
  const rate = (system) => () => ({ rate: gamesPerSecond([system, '--workers', '1'], 1500).rate });
  const { ours, theirs } = alternate(rate('warmachine'), rate('warlord'));
  console.log(`other systems: ${whole(ours.rate)} Warmachine and ${whole(theirs.rate)} Warlord battles a second`);
}

function workers() {
  const rate = (count) => () => ({ rate: gamesPerSecond(['dominate', '--workers', String(count)], 6000).rate });
  const { ratio } = alternate(rate(2), rate(1));
  console.log(`two workers: ${ratio.rate.toFixed(2)} times one`);
}

function crowds() {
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
  const { ratio } = alternate(
    () => ({ rate: gamesPerSecond(SCATTER, 60_000).rate }),
    () => ({ rate: gamesPerSecond(large, 6000).rate }),
  );
  console.log(`ten times the armies, on ten times the table: ${ratio.rate.toFixed(1)} times as long to scatter`);
}

function startUp() {
  const record = join(SCRATCH, 'record.yaml');
  writeFileSync(
    record,
    'format: 1\nscenario: dominate\npieces: [{id: 1, side: a, strength: 3, shape: {x: 36, y: 24, width: 4, depth: 3}}]',
  );
  for (const args of [['list'], ['score', record]]) {
    const time = (words) => () => ({ seconds: call(process.execPath, words).seconds });
    const { ours, theirs } = alternate(time([CLI, ...args]), time(['-e', '']));
    console.log(`${args[0]}: ${(ours.seconds - theirs.seconds).toFixed(2)} s more than a bare node`);
  }
}

function scale() {
  const measure = (games) => () => {
    const { seconds, megabytes } = evenground(SCATTER, games);
    return { seconds, megabytes };
  };
  const { ours, theirs, ratio } = alternate(measure(500_000), measure(50_000));
  console.log(
    `ten times the games: ${ratio.seconds.toFixed(1)} times as long (${ours.seconds.toFixed(1)} against ${theirs.seconds.toFixed(1)} s), ` +
      `${ratio.megabytes.toFixed(2)} times the memory (${whole(ours.megabytes)} against ${whole(theirs.megabytes)} MB)`,
  );
}

const PARTS = { scatter, battle, systems, workers, scale, crowds, startUp, workbench };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const stray = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (stray) {
  console.error(`Unknown part "${stray}". Expected ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. Each figure is the median of five alternating runs.`,
);
for (const name of wanted) await PARTS[name]();
