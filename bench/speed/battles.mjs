// Battles: against another commit, against another engine, on two workers, and with large armies.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pastCommand } from '../matches/past.mjs';
import { whole } from '../output/cells.mjs';
import { alternate, BENCH, call, evenground, gamesPerSecond, measured, medians } from './timing.mjs';

/** `usual` has the defaults that grow with the armies. Kings of War's deployment zones follow the table by themselves. */
const SYSTEMS = [
  {
    name: 'Kings of War',
    scenario: 'dominate',
    games: 3000,
    usual: { army_points: 2000, width: 72, depth: 48, terrain_count: 10 },
  },
  {
    name: 'Warmachine',
    scenario: 'scenic-steamroller',
    games: 1500,
    usual: { army_points: 75, width: 48, depth: 48, terrain_square: 20, deploy_first: 7, deploy_second: 10 },
  },
  {
    name: 'Warlord',
    scenario: 'the-platform',
    games: 1500,
    usual: { army_points: 1000, width: 48, depth: 48, terrain_count: 6, deploy_first: 12, deploy_second: 12 },
  },
  {
    name: 'One Page Rules',
    scenario: 'standard-mission',
    games: 400,
    // Its armies stop at 15,000 points.
    usual: { army_points: 1500, width: 72, depth: 48, terrain_count: 15, deploy_first: 12, deploy_second: 12 },
  },
];

const SCENARIOS = 'Dominate, Scenic Steamroller, The Platform and the Standard Mission';

const oneWorker = (scenario) => [scenario, '--workers', '1'];

/** So many times the armies, the area and the terrain. The armies start as far apart as ever, or they would never meet. */
function enlarged({ scenario, usual }, times) {
  const stretch = Math.sqrt(times);
  const grown = (name, value) => {
    if (name.startsWith('deploy')) return value + ((stretch - 1) * usual.depth) / 2;
    return value * (name === 'army_points' || name === 'terrain_count' ? times : stretch);
  };
  const settings = Object.entries(usual).flatMap(([name, value]) => ['--set', `${name}=${grown(name, value)}`]);
  return [...oneWorker(scenario), ...settings];
}

export function systems({ runs, games, against }) {
  const past = pastCommand(against);
  const rows = SYSTEMS.map(({ name, scenario, ...system }) => {
    const rate = (cli) => () => gamesPerSecond(oneWorker(scenario), games ?? system.games, cli);
    if (!call(process.execPath, [past, 'list']).stdout.includes(scenario))
      return [name, whole(medians(Array.from({ length: runs }, rate())).rate), '', ''];
    const { ours, theirs, ratio } = alternate(runs, rate(), rate(past));
    return [name, whole(ours.rate), whole(theirs.rate), ratio.rate.toFixed(2)];
  });
  return {
    method: `${SCENARIOS}, with \`steady\` bots and the usual armies, beside the same in commit ${against}, where that
      has the game.`,
    tables: [{ header: ['System', 'Battles a second', `In ${against}`, 'Ratio'], rows }],
  };
}

const COMMANDS = ['run dominate --games 4', 'plan scenic-steamroller --set army_points=75'];

export function commands({ runs, against }) {
  const past = pastCommand(against);
  const rows = COMMANDS.map((line) => {
    const [own, old] = [undefined, past].map((cli) => () => measured(line.split(' '), cli));
    const { ours, theirs, ratio } = alternate(runs, own, old);
    const cells = (key) => [`${ours[key].toFixed(1)} s`, `${theirs[key].toFixed(1)} s`, ratio[key].toFixed(2)];
    return [`\`${line}\``, ...cells('seconds'), ...cells('processorSeconds')];
  });
  const beside = (figure) => [figure, `In ${against}`, 'Ratio'];
  return {
    method: `From start to finish, with every core and the report, beside the same in commit ${against}. The processor's
      time is that of all threads together.`,
    tables: [{ header: ['Command', ...beside('Time'), ...beside("Processor's time")], rows }],
  };
}

export function battle({ runs, games = 10_000 }) {
  const peer = join(BENCH, 'peer');
  if (!existsSync(join(peer, 'node_modules')))
    call('npm', ['install', '--no-package-lock', '--no-audit', '--no-fund'], {
      cwd: peer,
      shell: process.platform === 'win32',
    });
  const { ours, theirs, ratio } = alternate(
    runs,
    () => gamesPerSecond(oneWorker('dominate'), games),
    () => ({ rate: JSON.parse(call(process.execPath, [join(peer, 'battles.cjs')]).stdout).battles_per_second }),
  );
  const row = [whole(ours.rate), whole(theirs.rate), ratio.rate.toFixed(1)];
  return {
    method: `Dominate, beside a battle's worth of empty moves in boardgame.io, a general engine for board games
      (\`bench/peer\`).`,
    tables: [{ header: ['Battles a second', 'In boardgame.io', 'Ratio'], rows: [row] }],
  };
}

export function workers({ runs, games = 6000 }) {
  const rate = (count) => () => gamesPerSecond(['dominate', '--workers', String(count)], games);
  const { ours, theirs, ratio } = alternate(runs, rate(2), rate(1));
  const row = [whole(theirs.rate), whole(ours.rate), ratio.rate.toFixed(2)];
  return {
    method: 'Dominate, on one worker and on two.',
    tables: [{ header: ['Battles a second, on one worker', 'On two', 'Ratio'], rows: [row] }],
  };
}

const sizes = ({ megabytes, reportMegabytes }) => [
  `${whole(megabytes)} MB`,
  reportMegabytes < 0.1 ? 'Under 0.1 MB' : `${reportMegabytes.toFixed(1)} MB`,
];

export function armies({ runs, games }) {
  const time = ({ rate }) => `${(1000 / rate).toFixed(1)} ms`;
  const lost = ({ summary: [row] }) => `${Math.round(50 * (row.a_destroyed_mean + row.b_destroyed_mean))}%`;
  const rows = SYSTEMS.map((system) => {
    const { ours, theirs, ratio } = alternate(
      runs,
      () => gamesPerSecond(enlarged(system, 1), games ?? Math.min(1500, system.games)),
      () => gamesPerSecond(enlarged(system, 10), games ?? Math.min(50, system.games / 20)),
    );
    const losses = `${lost(ours)} and ${lost(theirs)}`;
    return [system.name, time(ours), time(theirs), ratio.rate.toFixed(1), losses, ...sizes(theirs)];
  });
  const header = ['System', 'A usual battle', 'A large one', 'Ratio', 'Armies destroyed', 'Peak memory', 'Report'];
  return {
    method: `${SCENARIOS}, with ten times the points, the table's area and the terrain.
      The deployment zones are deepened, so that the armies start as near each other as usual, and "Armies destroyed"
      shows whether the usual battle and the large one were fought as hard. Memory and the report are the large one's.
      One Page Rules goes from 1,500 points to its limit of 15,000.`,
    tables: [{ header, rows }],
  };
}

/** Once is enough, since this is for its memory and its report. */
export function largest() {
  const warlord = SYSTEMS.find(({ name }) => name === 'Warlord');
  const found = evenground(enlarged(warlord, 20), 1);
  return {
    method: `One game of Warlord at its limit of 20,000 points, on twenty times the table, measured once. The command
      plays it twice, the second time for its replay. The report leaves out a replay of over 3 MB.`,
    tables: [{ header: ['Time', 'Peak memory', 'Report'], rows: [[`${found.seconds.toFixed(1)} s`, ...sizes(found)]] }],
  };
}
