// What each award pays, against the rules and against the scores.
import { join } from 'node:path';
import { sum } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { awardRows } from '../../../src/sim/stats/summary.js';
import { cellsOf } from '../../../src/sim/stats/tally.js';
import { engineOf, evenground, readCsv, scratch } from '../../support/project.js';

const scenario = (scoring, more = '') =>
  `{format: 1, id: mine, system: kings-of-war, params: {rounds: 2, extra_round: 0, army_points: 600}, ${more}
    zones: {hill: {circle: {x: 36, y: 24, radius: 14}}}, scoring: [${scoring.join(', ')}]}`;

function played(text, model, games) {
  const engine = engineOf({ scenarios: [join(scratch({ 'mine.yaml': text }), 'mine.yaml')], model });
  const [tally] = engine.play({ from: 0, to: games });
  const [{ rules, game }] = engine.arms;
  return { rows: awardRows(tally, rules), cells: cellsOf(tally), remembered: game.endgames !== undefined };
}

const figures = ({ rows }) => rows.map((row) => [row.award, row.paid_rate, row.points_mean]);

describe.each(['battle', 'scatter'])('in %s', (model) => {
  it('an award counts once a game, with its points to both sides, after its cap', () => {
    const awards = [
      '{name: wages, when: round-end, points: 1}',
      '{when: game-end, if: false, points: 9}',
      '{when: game-end, side: a, if: is_first, points: 3}',
      '{name: =tax, when: game-end, points: 2 * is_a - 1}',
      '{when: round-end, counter: fame, points: 2}',
      '{when: game-end, counter: fame, points: 5}',
    ];
    expect(figures(played(scenario(awards, 'counters: {fame: {cap: 3}},'), model, 4))).toEqual([
      ['wages', 1, 4],
      ['award 3', 0.5, 1.5],
      ['=tax', 1, 0],
      ['fame 5', 1, 6],
      ['fame 6', 0, 0],
    ]);
  });
});

it.each([
  ['remembered endgames', 'scatter', 400, '{when: game-end, count: {hill: 10}}'],
  ['kills', 'battle', 20, '{when: kill, points: 10}'],
])('the awards of %s are as the scores show', (_, model, games, tens) => {
  // One award pays in tens and the other at most 1, so each score tells them apart.
  const text = scenario([tens, '{when: game-end, hold: hill}']).replace('rounds: 2', 'rounds: 4');
  const { rows, cells, remembered } = played(text, model, games);
  const mean = (of) => sum(cells.map((cell) => cell.games * of((cell.firstPoints + cell.secondPoints) / 100))) / games;
  expect(remembered).toBe(model === 'scatter');
  for (const [k, part] of [(total) => total - (total % 10), (total) => total % 10].entries()) {
    expect(rows[k].points_mean).toBeGreaterThan(0);
    expect(rows[k].points_mean).toBeCloseTo(mean(part), 5);
    expect(rows[k].paid_rate).toBeCloseTo(
      mean((total) => Number(part(total) > 0)),
      5,
    );
  }
});

it('a run that is otherwise sound names the award that never paid, and writes awards.csv', async () => {
  const awards = [
    '{when: game-end, count: hill}',
    '{name: =rout, when: game-end, if: points > 500, points: 1}',
    '{when: game-end, hold: hill, points: 0}',
  ];
  const cwd = scratch({ 'mine.yaml': scenario(awards) });
  const { stdout } = await evenground('run mine.yaml --model scatter --games 100 --out out', cwd);
  expect(stdout.match(/In mine, .* never paid in 100 games/g)).toEqual([
    'In mine, the award "=rout" never paid in 100 games',
  ]);
  expect(readCsv(join(cwd, 'out/awards.csv'))).toMatchObject([
    { scenario: 'mine', award: 'award 1' },
    { scenario: 'mine', award: "'=rout", paid_rate: '0', points_mean: '0' },
    { scenario: 'mine', award: 'award 3', paid_rate: '0' },
  ]);
});
