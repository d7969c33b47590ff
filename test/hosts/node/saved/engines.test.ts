// Games of two engines are never mixed, and a whole set of shards merges whichever played it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../../src/hosts/node/fingerprint.js';
import { holding } from '../../../../src/hosts/node/guards/lock.js';
import { Checkpoint } from '../../../../src/hosts/node/saved/checkpoint.js';
import { readChecksummed } from '../../../../src/hosts/node/saved/checksummed.js';
import { MergedLab } from '../../../../src/hosts/node/saved/merged-lab.js';
import { migrateShard } from '../../../../src/migrations/shard.js';
import { journalling } from '../../../../src/sim/play/journal.js';
import { Lab } from '../../../../src/sim/study/lab.js';
import { evenground, fixture, inThisThread, planOf, ROOT, readCsv, scratch, times } from '../../../support/project.js';

const RUN = 'run dominate --model scatter --games 20 --trace 1';
const read = (...path) => readFileSync(join(...path), 'utf8');

/** Makes a checkpoint or a shard into that of another engine. */
function disown(...path) {
  const file = { ...JSON.parse(read(...path)), engine: 'another' };
  writeFileSync(join(...path), JSON.stringify({ ...file, seal: fingerprint([file.engine, file.contents]) }));
}

describe('another engine of the same version', () => {
  it('has its shards merged as a whole set, without traces, but never with ours', async () => {
    const cwd = scratch();
    for (const flags of ['--out whole', '--shard 1/2 --out s1', '--shard 2/2 --out s2'])
      await evenground(`${RUN} ${flags}`, cwd);
    disown(cwd, 's1/shard.json');
    expect(await evenground('merge s2 s1', cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('(engine another) played this shard'),
    });
    disown(cwd, 's2/shard.json');
    expect((await evenground('merge s1 s2 --out all', cwd)).stderr).toContain('traces.jsonl is left out');
    expect(readCsv(join(cwd, 'all/summary.csv'))).toEqual(readCsv(join(cwd, 'whole/summary.csv')));
    expect(existsSync(join(cwd, 'all/traces.jsonl'))).toBe(false);
  });

  it('has its checkpoint left alone', async () => {
    const cwd = scratch();
    await holding(cwd, async (folder) => new Checkpoint(folder, 'inputs', false).save());
    disown(cwd, 'checkpoint.json');
    const before = read(cwd, 'checkpoint.json');
    const { status, stderr } = await evenground(`${RUN} --out .`, cwd);
    expect(status).toBe(2);
    expect(stderr).toContain(`(engine ${JSON.parse(read(ROOT, 'dist/engine.json'))}). Finish it`);
    expect(stderr).toContain('(engine another) and --resume');
    expect(read(cwd, 'checkpoint.json')).toBe(before);
  });
});

it('shards give their games to the right arm of a study that has gained fields and arms, and none to the rest', async () => {
  const shards = [1, 2].map((k) => migrateShard(readChecksummed(fixture(`released/0.1.0/shards/${k}/shard.json`))));
  const [{ order, asStored }] = shards;
  const journals = shards.map(({ journal }) => journal);
  const lab = new MergedLab({ ...order.job, later: 1 }, journals, asStored);
  const arm = { ...order.job.arms[0], sketched: true, later: 1 };
  const trials = [{ ...arm, bots: ['rush', 'rush'] }, { ...arm, swapped: true }, arm].map((one) => lab.trial(one));
  await lab.fill(trials);
  expect(trials.map(({ games }) => games)).toEqual([0, 0, 12]);
  expect(trials[2].row.games).toBe(12);
  expect(lab.unplayed.size).toBe(2);
});

it("a shard's trials find their games in any order, among many new ones, and without those that are dropped", async () => {
  const job = { ...planOf({ scenarios: ['dominate'], model: 'scatter' }), games: 6 };
  const arm = (radius) => ({ ...job.arms[0], settings: { radius } });
  const trialsOf = (lab, radii) => radii.map((radius) => lab.trial(arm(radius), radius % 2 ? arm(12) : undefined));
  const journal = {};
  const player = new Lab(job, journalling(journal, inThisThread(), { fingerprint }));
  const played = trialsOf(player, [4, 5, 6, 7]);
  await player.fill(played);

  const lab = new MergedLab(job, [journal], (plan) => plan);
  const added = trialsOf(
    lab,
    times(40, (k) => 8 + k / 8),
  );
  const kept = trialsOf(lab, [7, 6, 4]);
  await lab.fill([...added, ...kept]);
  const tallies = ({ tally, base }) => [tally, base?.tally];
  expect(kept.map(tallies)).toEqual([played[3], played[2], played[0]].map(tallies));
  expect([kept.map(({ games }) => games), lab.unplayed.size]).toEqual([[6, 6, 6], 40]);
});
