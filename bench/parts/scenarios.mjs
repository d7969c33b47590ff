// Equal bots in every scenario: its headline figures, and whether the games are fair and hard fought.
import { catalogue } from '../../dist/hosts/node/files.js';
import { whyRanges } from '../../dist/render/text/ranges.js';
import { errorOf } from '../../dist/sim/stats/intervals.js';
import { scenarioName, scenariosOf, systemName } from '../matches/jobs.mjs';
import { EQUAL_GAMES, equalGames, figureOf, pooled } from '../matches/self-play.mjs';
import { decimal, percent, whole } from '../output/cells.mjs';

const COLUMNS = {
  first_share: 'First player',
  draw_rate: 'Draws',
  a_share: 'Side a',
  a_destroyed_mean: "Side a's losses",
  b_destroyed_mean: "Side b's losses",
  ended_lead_rate: 'Ends on a lead',
  ended_assassination_rate: 'Ends by assassination',
};
const [LEAST_LOST, MOST_LOST] = [0.25, 0.75];

/** Four standard errors. In Squared Lines the rich square is nearer neither edge, so it is held to this too. */
function edgeIn(name, evidence) {
  const share = figureOf(evidence, 'a_share');
  const favoured = Math.abs(share.value - 0.5) > (4 / 1.96) * errorOf(share);
  return favoured ? [`In ${name} side a takes ${decimal(share)}, where neither side should have an edge`] : [];
}

function lossesIn(name, evidence) {
  const losses = ['a', 'b'].map((side) => figureOf(evidence, `${side}_destroyed_mean`).value);
  if (losses.every((lost) => LEAST_LOST < lost && lost < MOST_LOST)) return [];
  const found = losses.map((lost) => lost.toFixed(3)).join(' and ');
  return [`In ${name} the sides lose ${found} of their armies, where the mark is ${LEAST_LOST} to ${MOST_LOST}`];
}

function endingsIn(name, evidence) {
  const unseen = ['points', 'lead', 'assassination'].filter(
    (how) => figureOf(evidence, `ended_${how}_rate`)?.value === 0,
  );
  return unseen.map((how) => `No game of ${name} has the ending "${how}"`);
}

function tableOf(system, games) {
  const all = Object.values(games);
  const metrics = Object.keys(COLUMNS).filter((metric) => all.some((evidence) => figureOf(evidence, metric)));
  const rows = Object.entries(games).map(([id, evidence]) => [
    scenarioName(id),
    ...metrics.map((metric) => percent(figureOf(evidence, metric))),
  ]);
  return { header: [systemName(system), ...metrics.map((metric) => COLUMNS[metric])], rows };
}

export const scenarios = {
  name: 'scenarios',
  title: 'Scenarios',
  async measure(settings) {
    const [tables, missed, overall] = [[], [], []];
    for (const system of settings.systems) {
      const games = await equalGames(scenariosOf(system), settings);
      tables.push(tableOf(system, games));
      for (const [id, evidence] of Object.entries(games)) {
        missed.push(...edgeIn(scenarioName(id), evidence), ...lossesIn(scenarioName(id), evidence));
        if (catalogue().scenarioIds(system).includes(id)) missed.push(...endingsIn(scenarioName(id), evidence));
      }
      const all = pooled(Object.values(games));
      overall.push(`${decimal(figureOf(all, 'a_share'))} in ${systemName(system)}`);
      if (Object.keys(games).length > 1) missed.push(...edgeIn(`all of ${systemName(system)}`, all));
    }
    return {
      method: `How each scenario, the packs' among them, goes between equal players. \`steady\` plays both sides for
        ${whole(settings.games ?? EQUAL_GAMES)} games, each side draws its own army, and no two scenarios share tables or
        dice. The sides take turns to go first, so side a should have no edge, and each should lose a quarter to three
        quarters of its army's points.`,
      tables,
      remarks: [
        `Over all of a system's scenarios, side a takes ${overall.join(', ')}.`,
        ...whyRanges(tables.flatMap(({ rows }) => rows.flat())),
      ],
      missed,
    };
  },
};
