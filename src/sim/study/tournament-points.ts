// What an event's table of tournament points makes of the games.
import { NOBODY } from '../../rules/scenario/vocabulary.js';
import { type Estimate, mean } from '../stats/intervals.js';
import type { Cell } from '../stats/tally.js';
import type { PointsRow, Result } from './points-table.js';

function award(table: readonly PointsRow[], result: Result, scored: number, spread: number): number {
  const rows = table.filter((row) => row.result === result);
  const { points, bonus, cap } = rows.findLast(({ margin }) => margin <= spread) ?? rows[0];
  return points + Math.min(cap, bonus * scored);
}

/** How far apart a game leaves its players in the standings, and how much of that goes to the first. */
export function tournamentGaps(table: readonly PointsRow[], cells: readonly Cell[]): { gap: Estimate; edge: Estimate } {
  const weights = cells.map(({ games }) => games);
  const edges = cells.map(({ winner, first, firstPoints, secondPoints }) => {
    const spread = Math.abs(firstPoints - secondPoints) / 100;
    const [own, enemy]: Result[] =
      winner === NOBODY ? ['draw', 'draw'] : winner === first ? ['win', 'loss'] : ['loss', 'win'];
    return award(table, own, firstPoints / 100, spread) - award(table, enemy, secondPoints / 100, spread);
  });
  const span = Math.max(...table.map(({ points }) => Math.abs(points)));
  return { gap: mean({ values: edges.map(Math.abs), weights }, span, 0), edge: mean({ values: edges, weights }, span) };
}
