import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { launch, RUN, undisturbed } from '../../../support/processes.js';
import { evenground, filesIn, scratch } from '../../../support/project.js';

describe('shards', () => {
  it('merge to the bytes of one process, in any order', async () => {
    const cwd = scratch();
    const elsewhere = launch(`${RUN} --shard 1/3 --workers 1 --out s1`, cwd);
    for (const index of [2, 3]) await evenground(`${RUN} --shard ${index}/3 --out s${index}`, cwd);
    expect(await elsewhere.exit).toBe(0);
    expect((await evenground('merge s3 s1 s2 --out all', cwd)).status).toBe(0);
    expect(filesIn(join(cwd, 'all'))).toEqual(await undisturbed());
  });

  it('of a comparison merge too, and merge refuses any that are missing, repeated, edited or of another run', async () => {
    const cwd = scratch();
    const compare = 'compare dominate --with radius=9 --model scatter --games 51';
    for (const flags of [
      '--out one',
      '--shard 1/2 --out s1',
      '--shard 2/2 --out s2',
      '--shard 2/2 --seed other --out alien',
    ])
      await evenground(`${compare} ${flags}`, cwd);
    await evenground('merge s1 s2 --out all', cwd);
    expect(filesIn(join(cwd, 'all'), /./)).toEqual(filesIn(join(cwd, 'one'), /./));
    cpSync(join(cwd, 's2'), join(cwd, 'edited'), { recursive: true });
    writeFileSync(
      join(cwd, 'edited/shard.json'),
      readFileSync(join(cwd, 's2/shard.json'), 'utf8').replace('"to":51', '"to":50'),
    );
    for (const [folders, message] of [
      ['s1', 'missing: 2/2'],
      ['s1 s1 s2', 'again'],
      ['s1 alien', 'another run'],
      ['s1 edited', 'damaged'],
    ]) {
      expect(await evenground(`merge ${folders}`, cwd)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
    }
    expect(await evenground('run dominate --shard 1/2 --precision 0.1')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('stops by itself'),
    });
  });
});
