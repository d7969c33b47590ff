import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shellWord } from '../../../src/base/input/shell.js';
import { readResults } from '../../../src/commands/common/results-file/real-games.js';
import { inPageWords, mappingsIn } from '../../../src/hosts/workbench/work/page-words.js';
import { ROOT } from '../../support/project.js';

function complaintAbout(text) {
  try {
    readResults({ name: 'games.csv', text });
  } catch (error) {
    return error.message;
  }
}

it.each([
  'scenario,date\nHill,1 May\n',
  'scenario,first turn,score1,score2\nHill,0,15,5\nHill,1,5,15\n',
  'scenario,winner\nHill,Ann Lee\nHill,Bo\nHill,Cy\n',
  'scenario,winner,first_points,second_points\nHill,a,3,1\n',
  'scenario,first_points\nHill,3\n',
  'scenario,VP 1,VP 2,CP 1,CP 2\nHill,3,1,4,2\n',
])('a question about a sheet of results names no flag on the page: %j', (text) => {
  const complaint = complaintAbout(text);
  expect(complaint).toContain('--');
  expect(inPageWords(complaint)).not.toMatch(/--|HEADING|MEANING/);
});

it.each(['VP', 'VP 1', "Ann's score", 'A & B', 'x=1'])(
  'a proposed column headed %j is taken as it is written',
  (heading) => {
    expect(mappingsIn(`  --column ${shellWord(`a_points=${heading}`)} --column b_points=B`)).toEqual([
      { option: 'column', key: 'a_points', given: heading },
      { option: 'column', key: 'b_points', given: 'B' },
    ]);
  },
);

it("no sentence of a study's report names a flag on the page", () => {
  const reports = readdirSync(join(ROOT, 'src/commands'), { recursive: true, encoding: 'utf8' }).filter((path) =>
    /^(audit|compare|plan|results|run|sweep|tables|tune)\W.*(report|findings|text)\.ts$/.test(path),
  );
  const lines = reports.flatMap((path) => readFileSync(join(ROOT, 'src/commands', path), 'utf8').split('\n'));
  const sentences = lines.filter((line) => /(^|[ '`])--[a-z]/.test(line) && !/^\s*\/[/*]/.test(line));
  expect(sentences.length).toBeGreaterThan(0);
  // What ends a string in the source ends a sentence on the page.
  const said = sentences.map((line) => inPageWords(line.replace(/['`][,;]?$/, '')));
  expect(said.filter((line) => /--[a-z]/.test(line))).toEqual([]);
});
