import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { evenground, rulesOf, scratch } from '../support/project.js';
import { jsonLines, RELEASES, rowsOf } from './release.js';

const GAMES = ['kings-of-war', 'warmachine', 'warlord'];
const ofEachGame = (...names) => names.flatMap((name) => GAMES.map((game) => `${game}/${name}`)).join(' ');

describe.each(RELEASES)('the files of $version', ({ stored, userWith }) => {
  it('are valid and play battles, with nothing passed over', async () => {
    const loose = 'club-night.yaml checks.yaml table-1.yaml army.csv results.csv';
    const user = userWith(...GAMES, ...loose.split(' '));
    const files = `${loose} ${ofEachGame('scenario.yaml', 'traces.jsonl')}`;
    // Checking a scenario checks its system and roster, and plays two battles.
    expect(jsonLines((await user.give(`validate --json ${files}`)).stdout)).toMatchObject(
      files.split(' ').map((file) => ({ file, errors: [], warnings: [] })),
    );
  });

  it('systems, rosters and scenarios give the same games of scatter', async () => {
    const user = userWith(...GAMES);
    await user.give(`run ${ofEachGame('scenario.yaml')} --model scatter --games 20`);
    expect(user.report('summary.csv')).toMatchObject(rowsOf(stored('expected/own-systems.csv')));
  });

  it('traces score as they did', async () => {
    const { stdout } = await userWith(...GAMES).give(`score --json ${ofEachGame('traces.jsonl')}`);
    expect(jsonLines(stdout)).toMatchObject(jsonLines(stored('expected/scores.jsonl')));
  });

  it('a checks file has each of its expectations judged', async () => {
    const user = userWith('checks.yaml', 'club-night.yaml');
    await user.give('check --checks checks.yaml --model scatter');
    const verdicts = user
      .report('check.csv')
      .map(({ scenario, metric, verdict }) => `${scenario} ${metric} ${verdict}`);
    expect(verdicts.sort()).toEqual([
      'club-night first_share pass',
      'dominate draw_rate pass',
      'dominate first_share pass',
    ]);
  });

  it('a table is played on with all its terrain', async () => {
    const user = userWith('table-1.yaml');
    await user.give('run dominate --layout table-1.yaml --model scatter --games 1 --trace 1');
    const about = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 6) : value);
    const [{ terrain }] = jsonLines(user.read('reports/latest/traces.jsonl'));
    expect(terrain).toMatchObject(parse(stored('table-1.yaml'), about).terrain);
  });

  it.each(GAMES)('an army for %s can name each unit of its roster', async (system) => {
    const names = rowsOf(stored(`${system}/roster.csv`)).map(({ name }) => name);
    const folder = scratch({ 'army.csv': ['name', ...names].join('\n') });
    const { stdout } = await evenground(`validate army.csv --system ${system} --json`, folder);
    expect(jsonLines(stdout)).toMatchObject([{ errors: [] }]);
  });

  it('a record or a checks file can set each parameter of a built-in scenario to the value that it had', () => {
    for (const [id, settings] of Object.entries(JSON.parse(stored('parameters.json')))) {
      const names = rulesOf(id, settings).params.map(({ name }) => name);
      expect(names, id).toEqual(expect.arrayContaining(Object.keys(settings)));
    }
  });
});

describe.each(RELEASES.slice(1))('the packs, abilities and markers of $version', ({ stored, userWith }) => {
  it('a pack gives the same games of scatter, in its own order', async () => {
    const user = userWith('pack', 'kings-of-war');
    await user.give('run pack --model scatter --games 20');
    expect(user.report('summary.csv')).toMatchObject(rowsOf(stored('expected/pack.csv')));
  });

  it("an army plays its special rules, and those of its user's system", async () => {
    const user = userWith('abilities');
    const { stdout } = await user.give('validate --json abilities/army.csv --system abilities/system.yaml');
    // The table has figures from the built-in roster, which may change.
    const { table, strength, ...army } = JSON.parse(stored('expected/army.json')).army;
    expect(JSON.parse(stdout)).toMatchObject({ errors: [], warnings: [], army });
    const { stdout: replay } = await user.give('show abilities/scenario.yaml --army abilities/army.csv --game 0');
    expect(replay).toContain('Stoneskin (3)');
  });

  it('records in which markers are carried, turned up, destroyed and seized score as they did', async () => {
    const { stdout, stderr } = await userWith('markers').give('score --json markers/traces.jsonl');
    expect([jsonLines(stdout), stderr]).toMatchObject([jsonLines(stored('expected/marker-scores.jsonl')), '']);
  });
});
