import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, it } from 'vitest';
import { parseAst } from 'vitest/node';
import { scriptFrom } from '../../../scripts/workbench-script.mjs';
import { readResults } from '../../../src/commands/common/results-file/events.js';
import { effectsIn } from '../../../src/commands/results/effects.js';
import { resultsAnswer } from '../../../src/commands/results/report.js';
import { inPageWords, problemAndRemedy, readyChoices } from '../../../src/hosts/workbench/work/page-words.js';
import { parseAxes } from '../../../src/sim/study/grid.js';
import { planOf, ROOT } from '../../support/project.js';

function thrownBy(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  return expect.unreachable('Nothing was thrown.');
}

const complaintAbout = (text) => thrownBy(() => readResults({ name: 'games.csv', text }));

async function reportOn(text) {
  const read = readResults({ name: 'games.csv', text });
  const job = { ...read, effects: effectsIn(read.games), names: [], arms: [], close: 1 };
  const { report } = await resultsAnswer({ fill: async () => {} }, job);
  // As the browser keeps it.
  return structuredClone([...report.findings, ...report.notes]).map(inPageWords);
}

it.each([
  [{ option: 'games' }, '"Games for each"'],
  [{ option: 'box', placeholder: 'FILE' }, '"Event\'s terrain"'],
  [{ option: 'model', value: 'scatter' }, '"scatter" under "Model"'],
  [{ option: 'vary', key: 'rounds', value: '5..7' }, '"5..7" for rounds under "Vary"'],
  [{ option: 'column', key: 'winner', placeholder: 'HEADING' }, 'the column for the winner'],
  [{ option: 'column', key: 'winner', value: 'HEADING' }, '"HEADING" for the winner'],
  [{ option: 'column', key: 'winner', value: '' }, 'no column for the winner'],
  [{ option: 'value', key: 'winner:1:0', value: 'a' }, '"1:0" as side a'],
  [{ command: 'results' }, '"Real results"'],
  [{ commandLine: 'add', page: 'choose' }, 'choose'],
])('the page has words for %j', (part, words) => {
  expect(inPageWords([part])).toBe(words);
});

it.each([
  'scenario,date\nHill,1 May\n',
  'scenario,first turn,score1,score2\nHill,0,15,5\nHill,1,5,15\n',
  'scenario,winner\nHill,Ann Lee\nHill,Bo\nHill,Cy\n',
  'scenario,winner,first_points,second_points\nHill,a,3,1\n',
  'scenario,first_points\nHill,3\n',
  'scenario,VP 1,VP 2,CP 1,CP 2\nHill,3,1,4,2\n',
])('a question about a sheet of results names no flag on the page: %j', (text) => {
  const { message, wording } = complaintAbout(text);
  expect(message).toContain('--');
  expect(inPageWords(wording)).not.toMatch(/--|HEADING|MEANING/);
});

it.each(['VP', 'VP for', "Ann's score", 'A & B', 'x=y', '--games'])(
  'a proposed column headed %j is taken as it is written',
  (heading) => {
    const { wording } = complaintAbout(`scenario,${heading} 1,${heading} 2,CP 1,CP 2\nHill,3,1,4,2\n`);
    const { problem, remedy } = problemAndRemedy(wording);
    expect(problem).toBe("games.csv:1: cannot tell which columns hold the players' points.");
    expect(readyChoices(remedy)[0].options).toEqual([
      { option: 'column', key: 'a_points', value: `${heading} 1` },
      { option: 'column', key: 'b_points', value: `${heading} 2` },
    ]);
  },
);

it('a choice that leaves something for the user to supply is not offered', () => {
  const { remedy } = problemAndRemedy(complaintAbout('scenario,winner\nHill,Ann Lee\nHill,Bo\nHill,Cy\n').wording);
  expect(remedy.choices).toHaveLength(1);
  expect(readyChoices(remedy)).toEqual([]);
});

it.each(['--games', 'Fun with --games', 'add --column winner=x', 'Hill. Print tables.html.'])(
  'a scenario named %j stays as it was typed',
  async (name) => {
    const said = await reportOn(`scenario,first_points,second_points\n${name},3,1\n${name},1,2\n`);
    expect(said[0].slice(0, name.length + 1)).toBe(`${name}:`);
    expect(said).toContain(
      `Nothing is simulated beside "${name}", since we have no scenario of that name. ` +
        'Add it to "My scenarios", or say which scenario it is under "What the cells mean".',
    );
  },
);

it('findings and doubts name controls', async () => {
  const said = (await reportOn('Score 1,Score 2\n0,0\n3,1\n')).join('\n');
  expect(said).toContain('If a column does say, choose the column for who went first.');
  expect(said).toContain('"Columns" and "What the cells mean" change that.');
  expect(said).toContain('a tick under "What the cells mean" leaves such rows out');
  expect(said).not.toContain('--');
});

it('values that cannot be varied are named as they were typed', () => {
  const plan = planOf({ scenarios: ['dominate'] });
  const { message, wording } = thrownBy(() => parseAxes(plan, plan.arms[0], ['radius=9..6']));
  expect(message).toMatch(/^vary "radius=9\.\.6": found/);
  expect(inPageWords(wording)).toMatch(/^The values "9\.\.6" for "radius": found/);
});

/** The strings in some code, but for an option's `about`, which only the command line's help shows. */
function stringsIn(node) {
  if (typeof node !== 'object' || node === null || (node.type === 'Property' && node.key.name === 'about')) return [];
  if (node.type === 'TemplateElement') return [node.value.cooked ?? node.value.raw];
  if (node.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  return Object.values(node).flatMap(stringsIn);
}

/** A flag or a command. A custom property of CSS is read by `var`, or set with a colon straight after a brace. */
const SPELLED_OUT = /(?<!var\(|[-{\w])--[a-z]|\bevenground [a-z]/;

it("no string in the page's code spells out a flag or a command", async () => {
  const { modules } = await scriptFrom('src/hosts/workbench/main.tsx');
  const paths = new Set(modules.filter((path) => /^src.*\.tsx?$/.test(path)));
  const found = [...paths].sort().flatMap((path) => {
    const loader = path.endsWith('x') ? 'tsx' : 'ts';
    const { code } = transformSync(readFileSync(join(ROOT, path), 'utf8'), { loader });
    return stringsIn(parseAst(code)).flatMap((text) => (SPELLED_OUT.test(text) ? `${path}: ${text.trim()}` : []));
  });
  expect(found).toEqual([
    // These two are about the command line: the command that the page prints, and a replay too long for any page.
    'src/hosts/workbench/work/invocation.ts: --out reports/pinned',
    'src/render/html/scenario-section.ts: To see it, give "evenground show" the same scenario, seed and settings, with --game',
    'src/render/html/scenario-section.ts: --format html.',
  ]);
});
