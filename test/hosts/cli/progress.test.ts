import { Writable } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { progressOn } from '../../../src/hosts/cli/progress.js';
import { evenground, inThisThread, scratch } from '../../support/project.js';

/** What is written of a run that plays 100 games a second, and is heard from every second. */
function written(games, stream = {}) {
  let [text, now] = ['', 0];
  const write = (more, _, done) => {
    text += more;
    done();
  };
  const progress = progressOn(Object.assign(new Writable({ write }), stream), { now: () => now });
  for (; now <= 10 * games; now += 1000) progress.update(now / 10, games);
  progress.stop();
  return text;
}

it('a log gets a line every 30 seconds, with the time left', () => {
  expect(written(10_000)).toBe(
    'Played 3,000 of 10,000 games, about 70 s left.\n' +
      'Played 6,000 of 10,000 games, about 40 s left.\n' +
      'Played 9,000 of 10,000 games, about 10 s left.\n',
  );
});

it('a log gets nothing from a short run', () => {
  expect(written(2900)).toBe('');
});

it('a terminal gets a bar instead', () => {
  const text = written(10_000, { isTTY: true, columns: 80 });
  expect(text).toContain('░ 0%  0 of 10,000 games');
  expect(text).not.toContain('Played');
});

it.each([
  ['', /^(Played \d+ of 20 games.*\n)+$/],
  [' --quiet', /^$/],
])('"run --json%s" keeps its progress out of its results', async (flag, progress) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const pool = inThisThread();
  const startThreads = () => ({ ...pool, play: (batch) => vi.advanceTimersByTime(30_000) && pool.play(batch) });
  const { stdout, stderr } = await evenground(`run dominate --model scatter --games 20 --json${flag}`, scratch(), {
    startThreads,
    clock: performance,
  });
  expect(JSON.parse(stdout).summary[0].games).toBe(20);
  expect(stderr.replace(/Reports are in.*\n/, '')).toMatch(progress);
});
