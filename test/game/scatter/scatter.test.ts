import { describe, expect, it } from 'vitest';
import { score } from '../../../src/index.js';
import native from '../../fixtures/native.json';
import { run } from '../../support/library.js';
import { ALL, BENCH_ARMY, engineOf, example, KINGS_OF_WAR, times } from '../../support/project.js';
import { slowGap, slowOnTable, slowOverlap } from '../../support/slow-geometry.js';

const scatter = (options) => engineOf({ model: 'scatter', ...options });
const EXAMPLES = [
  'placed-markers',
  'table-quarters',
  'vanishing-flag',
  'rising-stakes',
  'attrition',
  'storm-the-camp',
].map(example);

it('agrees with the C yardstick on draw rates and mean spreads, and favours neither side', async () => {
  const games = 100_000;
  const { summary } = await run({
    scenarios: ['kings-of-war'],
    model: 'scatter',
    army: BENCH_ARMY,
    set: { terrain_count: 0 },
    games,
  });
  const scale = 4 * Math.sqrt(1 / games + 1 / native.tables);
  expect(summary.map(({ scenario }) => scenario)).toEqual(Object.keys(native.scenarios));
  for (const row of summary) {
    const { draw_rate: draws, spread_mean: spread } = native.scenarios[row.scenario];
    expect(Math.abs(row.draw_rate - draws), row.scenario).toBeLessThan(scale * Math.sqrt(draws * (1 - draws)));
    expect(Math.abs(row.spread_mean - spread), row.scenario).toBeLessThan(scale * row.spread_sd);
    expect(Math.abs(row.a_share - 0.5), row.scenario).toBeLessThan(scale / 2);
  }
});

describe.each([...ALL, ...EXAMPLES])('a scattered game of %s', (scenario) => {
  const engine = scatter({ scenarios: [scenario] });
  const traces = times(30, (game) => JSON.parse(JSON.stringify(engine.trace(0, game))));

  it('scores to its own result', () => {
    for (const trace of traces) expect(score({ format: 1, scenario, ...trace })).toMatchObject(trace.result);
  });

  it('has every piece on the table, clear of other pieces and of obstructions', () => {
    const { width, depth } = engine.arms[0].rules.table;
    for (const { pieces, terrain } of traces) {
      const shapes = pieces.map(({ shape }) => shape);
      const obstructions = terrain.filter(({ kind }) => kind === 'obstruction').map(({ shape }) => shape);
      expect(shapes.filter((shape) => !slowOnTable(shape, width, depth))).toEqual([]);
      expect(
        shapes.filter((shape, i) =>
          [...shapes.slice(0, i), ...obstructions].some((other) => slowOverlap(shape, other)),
        ),
      ).toEqual([]);
    }
  });
});

it('gives side a the first turn in even games', () => {
  const engine = scatter({ scenarios: ['dominate'] });
  expect(times(4, (game) => engine.trace(0, game).first)).toEqual(['a', 'b', 'a', 'b']);
});

it('uses one table and one placement under every scenario of a system, alone or together', () => {
  const together = scatter({ scenarios: KINGS_OF_WAR.filter((id) => id !== 'kill-zone') });
  const { terrain, pieces } = scatter({ scenarios: ['invade'] }).trace(0, 5);
  for (const arm of together.arms.keys()) expect(together.trace(arm, 5)).toMatchObject({ terrain, pieces });
});

it('gives a scenario the same tally whatever runs beside it, and however the games are split', () => {
  const [alone] = scatter({ scenarios: ['kill-zone'] }).play({ from: 100, to: 400 });
  const engine = scatter({ scenarios: KINGS_OF_WAR });
  engine.play({ from: 900, to: 950 });
  expect(engine.play({ from: 100, to: 400 })[KINGS_OF_WAR.indexOf('kill-zone')]).toEqual(alone);
});

it('draws each side its own army for each game, unless the matchup is a mirror', () => {
  const lists = (matchup) => {
    const engine = scatter({ scenarios: ['dominate'], matchup });
    return times(5, (game) =>
      ['a', 'b'].map((side) =>
        engine
          .trace(0, game)
          .pieces.filter((piece) => piece.side === side)
          .map(({ name }) => name)
          .join(),
      ),
    );
  };
  expect(new Set(lists('mixed').flat()).size).toBe(10);
  expect(lists('mirror').every(([a, b]) => a === b)).toBe(true);
  expect(new Set(lists('mirror').flat()).size).toBe(5);
});

describe('in Warmachine', () => {
  const engine = scatter({ scenarios: ['scenic-steamroller'] });
  const traces = times(30, (game) => engine.trace(0, game));

  it("members stand within their leader's command", () => {
    for (const { pieces } of traces) {
      for (const member of pieces.filter(({ role }) => role === 'trooper')) {
        const leader = pieces.find(({ unit, role }) => unit === member.unit && role === 'commander');
        expect(slowGap(member.shape, leader.shape)).toBeLessThanOrEqual(leader.command + 1e-9);
      }
    }
  });

  it('a base drawn across a wall is slid out to touch it', () => {
    const pairs = traces.flatMap(({ pieces, terrain }) =>
      terrain
        .filter(({ kind }) => kind === 'obstacle')
        .flatMap((wall) => pieces.map((piece) => [wall.shape, piece.shape])),
    );
    expect(pairs.filter(([wall, base]) => slowOverlap(wall, base))).toEqual([]);
    expect(pairs.filter(([wall, base]) => slowGap(wall, base) < 1e-9).length).toBeGreaterThan(20);
  });

  it('each scoring turn has a fresh placement', () => {
    const places = traces[0].moments.filter(({ moves }) => moves).map(({ moves }) => moves[0].x);
    expect(new Set(places).size).toBe(places.length);
    expect(places.length).toBeGreaterThan(2);
  });
});
