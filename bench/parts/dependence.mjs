// Each scenario's headline figures under each temperament, and a few scenarios' under `sharp`.
import { mean } from 'simple-statistics';
import { TEMPERAMENTS } from '../../dist/game/game.js';
import { scenarioName, scenariosOf } from '../matches/jobs.mjs';
import { EQUAL_GAMES, equalGames, figureOf, selfPlay } from '../matches/self-play.mjs';
import { percent, whole } from '../output/cells.mjs';

const METRICS = { first_share: 'First player', draw_rate: 'Draws' };
/** A game with `sharp` on both sides takes 20 to 30 times as long, so it plays one scenario of each system. */
const SHARP = { scenarios: ['dominate', 'scenic-steamroller', 'the-platform'], games: 300 };
/** The mean range of three normal draws, in standard deviations. */
const RANGE_OF_THREE = 1.69;

function byTemperament(evidence, metric) {
  return TEMPERAMENTS.map((temperament) => {
    const cells = evidence.cells.filter((cell) => cell.temperament === temperament);
    return cells.length > 0 ? figureOf({ ...evidence, cells }, metric) : undefined;
  });
}

function spreadIn(metric, all) {
  const rows = all.map((evidence) => byTemperament(evidence, metric).filter(Boolean));
  const gaps = rows.map((row) => row.map(({ value }) => value)).map((row) => Math.max(...row) - Math.min(...row));
  const luck = (RANGE_OF_THREE / 1.96) * mean(rows.flat().map(({ lo, hi }) => (hi - lo) / 2));
  return `${METRICS[metric]}: a scenario's highest and lowest temperaments are ${whole(100 * mean(gaps))} in 100 apart on
    average, and ${whole(100 * Math.max(...gaps))} at most. Luck alone would put them about ${whole(100 * luck)} apart.`;
}

async function sharpTable(equal, { games = SHARP.games, seed = 'figures' }) {
  const rows = [];
  for (const id of SHARP.scenarios.filter((one) => one in equal)) {
    const both = [equal[id], await selfPlay(id, { bot: 'sharp', games, seed })];
    const cells = Object.keys(METRICS).flatMap((metric) => both.map((evidence) => percent(figureOf(evidence, metric))));
    rows.push([scenarioName(id), ...cells]);
  }
  return {
    caption: `\`sharp\` is slow, so it plays both sides in only one scenario of each system, for ${whole(games)} games.
      That shows only a large difference.`,
    header: headerOf(['steady', 'sharp']),
    rows,
  };
}

function headerOf(bots) {
  const names = bots.map((bot) => `\`${bot}\``);
  return ['Scenario', ...Object.values(METRICS).flatMap((metric) => names.with(0, `${metric}: ${names[0]}`))];
}

export const dependence = {
  name: 'dependence',
  title: 'How far a figure hangs on the bot',
  async measure(settings) {
    const equal = await equalGames(settings.systems.flatMap(scenariosOf), settings);
    const rows = Object.entries(equal).map(([id, evidence]) => [
      scenarioName(id),
      ...Object.keys(METRICS).flatMap((metric) => byTemperament(evidence, metric).map(percent)),
    ]);
    return {
      method: `Players of equal skill can give one scenario different figures, because some hang back and others press
        on. Here each scenario's ${whole(settings.games ?? EQUAL_GAMES)} games under [Scenarios](#scenarios) are split by
        the temperament that both sides had, about a third to each.`,
      tables: [{ header: headerOf(TEMPERAMENTS), rows }, await sharpTable(equal, settings)],
      remarks: Object.keys(METRICS).map((metric) => spreadIn(metric, Object.values(equal))),
    };
  },
};
