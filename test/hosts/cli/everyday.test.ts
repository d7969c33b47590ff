import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shellWord } from '../../../src/base/input/shell.js';
import { check, InputError, run, score, validate } from '../../../src/index.js';
import { evenground, ROOT, scratch } from '../../support/project.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

it.each(['kings-of-war/dominate', 'warmachine/scenic-steamroller'])(
  "the tables of a user's copy of %s can be validated, shown and played on",
  async (path) => {
    const cwd = scratch({ 'club/mine.yaml': read(`scenarios/${path}.yaml`).replace(/^id: .*/m, 'id: mine') });
    for (const line of [
      'tables club/mine.yaml --tables 1 --edge-limit 0.5 --games 4 --set rounds=3 --out pack',
      'validate pack/table-1.yaml',
      'show pack/table-1.yaml',
      'run club/mine.yaml --layout pack/table-1.yaml --model scatter --games 2',
    ]) {
      const { status, stderr } = await evenground(line, cwd);
      expect({ line, status, stderr: status ? stderr : '' }).toEqual({ line, status: 0, stderr: '' });
    }
  },
);

it.each([
  ['tables', 600],
  ['plan', 600],
  ['check', 100000],
])("%s's help gives its own number of games", async (command, games) => {
  expect(/--games[^(]*\(default:\s+(\d+)/.exec((await evenground(`${command} --help`)).stdout)[1]).toBe(String(games));
});

it('the library refuses bad arguments with an InputError', async () => {
  const record = { format: 1, scenario: 'dominate', pieces: [] };
  for (const options of [null, { folder: 7 }]) expect(() => score(record, options)).toThrow(InputError);
  expect(() => score({ ...record, scenario: 'a\0.yaml' })).toThrow(InputError);
  expect([record].map(score)).toHaveLength(1);
  await expect(run({ out: 'a\0' })).rejects.toThrow(InputError);
  expect((await validate({ files: ['a\0.yaml'] }))[0].errors).toHaveLength(1);
});

it('a bound on points does not pass while nobody has scored', async () => {
  const text = 'format: 1\nid: rare\nsystem: kings-of-war\nscoring:\n  - { when: game-end, side: first, points: 0 }\n';
  const scenarios = [join(scratch({ 'rare.yaml': text }), 'rare.yaml')];
  const { checks } = await check({ scenarios, expect: ['spread_mean<=0.5'], model: 'scatter', games: 800 });
  expect(checks[0].verdict).not.toBe('pass');
});

/** One word, as cmd.exe passes it on and a Windows program's runtime then reads it. */
function readOnWindows(text) {
  expect(text.replace(/"[^"]*("|$)/g, '')).not.toMatch(/[&|<>^]/);
  expect(text).not.toMatch(/%\w+%/);
  let [word, quoted] = ['', false];
  for (let rest = text; rest; ) {
    const [token, slashes] = /^(\\*)"|^\\+|^./s.exec(rest);
    rest = rest.slice(token.length);
    if (slashes === undefined) word += token === ' ' && !quoted ? '(split)' : token;
    else {
      word += '\\'.repeat(slashes.length >> 1);
      if (slashes.length % 2) word += '"';
      else if (quoted && rest[0] === '"') [word, rest] = [`${word}"`, rest.slice(1)];
      else quoted = !quoted;
    }
  }
  return word;
}

const readBySh = (text) => execFileSync('sh', ['-c', `printf '[%s]' ${text}`], { encoding: 'utf8' }).slice(1, -1);

it.each([
  'draw_rate<=0.1',
  'first_share in 45%..55%',
  "Bob's R&D.csv",
  'C:\\My Games\\pack\\',
  '\\\\server\\club\\a.yaml',
  'radius=9"',
  '$HOME and %PATH%',
  'go!x',
  '',
])('sh and cmd.exe both read back %j', (word) => {
  expect([readBySh(shellWord(word)), readOnWindows(shellWord(word))]).toEqual([word, word]);
});

it.each(['`echo x`', '$(echo x)', 'a\\$b', '9" & more'])('sh reads back %j, which the two cannot share', (word) => {
  expect(readBySh(shellWord(word))).toBe(word);
});
