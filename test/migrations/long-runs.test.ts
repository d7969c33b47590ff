import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BUILD } from '../../src/hosts/node/package.js';
import { evenground } from '../support/project.js';
import { RELEASES, rowsOf } from './release.js';

const RUN = 'run kings-of-war/scenario.yaml --model scatter --games 1000 --out interrupted';
const CHECKPOINT = 'interrupted/checkpoint.json';

describe.each(RELEASES)('the long runs of $version', ({ version, path, stored, userWith }) => {
  it('shards of a run merge into the same reports, which are a baseline like any other', async () => {
    const user = userWith('shards', 'club-night.yaml');
    await user.give('merge shards/1 shards/2');
    for (const name of readdirSync(path('expected/merged')))
      expect(user.report(name)).toMatchObject(rowsOf(stored(`expected/merged/${name}`)));
    await user.give('check --baseline reports/latest --games 2 --bots random --out .');
    expect(rowsOf(user.read('check.csv'))).toMatchObject([{ games: '0' }, { games: '0' }]);
  });

  it('shards from before awards were counted have no figures for them, and none is said never to pay', async () => {
    const user = userWith('shards');
    const { stdout } = await user.give('merge shards/1 shards/2');
    const rows = rowsOf(user.read('reports/latest/awards.csv'));
    expect(rows.length).toBeGreaterThan(0);
    expect(rows.map((row) => row.paid_rate + row.points_mean)).toEqual(rows.map(() => ''));
    expect(stdout + user.read('reports/latest/report.html')).not.toMatch(/never paid|Games it pays in/);
  });

  it.each(readdirSync(path('studies')))('shards of %s merge to the figures that it gave', async (study) => {
    const folder = `studies/${study}`;
    const user = userWith(folder);
    await user.give(`merge ${folder}/1 ${folder}/2`);
    const table = readdirSync(path(folder)).find((name) => name.endsWith('.csv'));
    // The games that would settle a question are advice, which is worked out afresh.
    const figures = rowsOf(stored(`${folder}/${table}`)).map(({ more_games, games_to_settle, ...row }) => row);
    expect(user.report(table)).toMatchObject(figures);
  });

  it('an edited shard is refused', async () => {
    const user = userWith('shards');
    user.edit('shards/2/shard.json', (text) => text.replace('"index":2', '"index":1'));
    expect((await evenground('merge shards/2', user.folder)).stderr).toContain('damaged, or has been edited');
  });

  const { engine = 'none' } = JSON.parse(stored(CHECKPOINT));

  if (engine === BUILD.engine) {
    it('a checkpoint of this engine resumes to the same result', async () => {
      const user = userWith('kings-of-war', 'interrupted');
      expect((await user.give(`${RUN} --resume`)).stderr).toBe('');
      expect(rowsOf(user.read('interrupted/summary.csv'))).toMatchObject(rowsOf(stored('expected/uninterrupted.csv')));
    });
  } else {
    it('a checkpoint of another engine is kept, and its version named', async () => {
      const user = userWith('kings-of-war', 'interrupted');
      for (const line of [RUN, `${RUN} --resume`]) {
        expect(await evenground(line, user.folder)).toMatchObject({
          status: 2,
          stderr: expect.stringContaining(`Finish it with version ${version} (engine ${engine}) and --resume`),
        });
        expect(user.read(CHECKPOINT)).toBe(stored(CHECKPOINT));
      }
    });
  }
});
