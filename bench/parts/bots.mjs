// The ladder: each bot's share against another, over all of a system's scenarios.
import { rulesOf } from '../../dist/sim/plan/plan.js';
import { jobOf, scenarioName, scenariosOf, systemName } from '../matches/jobs.mjs';
import { estimateOf, measureMatch, sized, steadyAgainst } from '../matches/match.mjs';
import { decimal, whole } from '../output/cells.mjs';

export const RANDOM = { mark: 0.85, games: 200 };
export const BRAWLER_MARK = 0.6;

const USUAL = { within: 0.02, most: 1500 };
/** A game with `sharp` on one side takes many times as long. */
const SHARP = { within: 0.025, most: 1000 };
/** With poor weights, `sharp`'s rehearsals have far more to find. Small armies make its games quick. */
const TIMID = { weights: { caution: 3, attack: 0.6 }, armies: 0.4, size: { within: 0.04, most: 400 } };

/** A `clearly` rung needs its whole interval above the mark. `marks` has the systems whose mark is another. */
const RUNGS = [
  { bots: ['steady', 'brawler'], mark: BRAWLER_MARK },
  { bots: ['steady', 'greedy'], mark: 0.6 },
  { bots: ['sharp', 'steady'], mark: 0.55, marks: { warlord: 0.51 }, size: SHARP },
  { bots: ['sharp', 'steady'], mark: 0.55, clearly: true, when: ', both timid', ...TIMID },
  { bots: ['steady', 'rush'] },
  { bots: ['steady', 'turtle'] },
  { bots: ['steady', 'no assignment'] },
  { bots: ['steady', 'no threat'] },
  { bots: ['steady', 'no clock'] },
  { bots: ['steady', 'random draft'], mark: 0.5, clearly: true, only: 'warmachine' },
];

export const shortfall = ([bot, other], where, share, mark) =>
  `\`${bot}\` takes ${decimal(share)} from \`${other}\` in ${where}, where the mark is ${mark}`;

/** `steady`'s share against `random` in each of some scenarios, and the ones in which it is too low. */
export async function againstRandom(ids, { games = RANDOM.games, seed = 'ladder' }) {
  const [shares, missed] = [[], []];
  for (const id of ids) {
    const share = estimateOf(await steadyAgainst('random', id, games, seed));
    shares.push(share);
    if (share.value < RANDOM.mark) missed.push(shortfall(['steady', 'random'], scenarioName(id), share, RANDOM.mark));
  }
  return { shares, missed };
}

function playRung({ bots, mark, weights, armies, size = USUAL }, system, { games, seed = 'ladder' }) {
  const scenarios = scenariosOf(system);
  const job = jobOf({ scenarios: scenarios.slice(0, 1) });
  const set = armies && { army_points: Math.round(armies * rulesOf(job, job.arms[0]).armyPoints) };
  const players = bots.map((bot) => ({ bot, weights }));
  return measureMatch({ scenarios, seed, set, players }, sized({ ...size, mark }, games));
}

function sizeOf(games) {
  if (games) return `Each figure is from ${whole(games)} games.`;
  return `A match goes on until its share is known to ±${USUAL.within} (±${SHARP.within} for \`sharp\`, and
    ±${TIMID.size.within} when timid), and for longer if it is then too near its mark to tell. Against \`random\` it is
    ${RANDOM.games} games of each scenario, and the lowest share is shown.`;
}

const KEY = `\`greedy\` is a yardstick that hits the nearest enemy or walks to the nearest zone. \`no assignment\`,
  \`no threat\`, \`no clock\` and \`random draft\` are \`steady\` with one part switched off, so a share near 0.5 means
  that the part gains nothing there. Timid bots have too much caution and ${100 * TIMID.armies}% of the usual army, which
  leaves \`sharp\`'s rehearsals more to find. "Clearly" asks for the whole margin to lie above the mark.`;

export const bots = {
  name: 'bots',
  title: 'Bots',
  async measure(settings) {
    const { systems, games } = settings;
    const [lowest, missed, close] = [[], [], []];
    for (const system of systems) {
      const random = await againstRandom(scenariosOf(system), settings);
      lowest.push(decimal(random.shares.reduce((p, q) => (q.value < p.value ? q : p))));
      missed.push(...random.missed);
    }
    const rows = [['`steady`', '`random`', `${RANDOM.mark} in each scenario`, ...lowest]];
    for (const rung of RUNGS) {
      const { bots: pair, marks = {}, clearly, when = '', only } = rung;
      const wanted = (mark = '') => (clearly ? `clearly ${mark}` : mark);
      const cells = [];
      for (const system of systems) {
        const mark = marks[system] ?? rung.mark;
        const share = only && system !== only ? undefined : await playRung({ ...rung, mark }, system, settings);
        cells.push(decimal(share));
        if (!share || !mark) continue;
        const where = `${systemName(system)}${when}`;
        if ((clearly ? share.lo : share.value) < mark) missed.push(shortfall(pair, where, share, wanted(mark)));
        if (share.lo < mark && mark < share.hi) close.push(`\`${pair[0]}\` against \`${pair[1]}\` in ${where}`);
      }
      const others = Object.entries(marks).map(([system, mark]) => `, and ${mark} in ${systemName(system)}`);
      rows.push([`\`${pair[0]}\``, `\`${pair[1]}\`${when}`, wanted(rung.mark) + others.join(''), ...cells]);
    }
    return {
      method: `How strong the bots are: the share that one takes from another, over all of a system's scenarios and its
        packs'. Both get the same army, each game is played twice with the seats swapped, and every such pair has a
        table and an army of its own. ${sizeOf(games)}`,
      tables: [{ header: ['Share of', 'Against', 'Mark', ...systems.map(systemName)], rows }],
      remarks: [KEY, ...(close.length > 0 ? [`Within luck of the mark, either way: ${close.join('; ')}.`] : [])],
      missed,
    };
  },
};
