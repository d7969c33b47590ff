import { expect, it } from 'vitest';
import { readDocument } from '../../../src/base/input/document.js';
import { catalogue } from '../../../src/hosts/node/files.js';
import { problemIn } from '../../../src/hosts/workbench/work/problem-words.js';
import { withLabels } from '../../../src/render/text/field-words.js';
import { paramLabel } from '../../../src/render/text/names.js';
import { compile } from '../../../src/rules/scenario/compile/compile.js';
import { problemsIn } from '../../../src/rules/scenario/problems.js';
import { parseAxes, refusalOf } from '../../../src/sim/study/grid.js';
import { planOf } from '../../support/project.js';
import { siege } from '../../support/rigged-sides.js';

const ALL = [...catalogue().scenarioIds(), ...catalogue().packScenarioIds, ...catalogue().exampleIds];
const circle = (radius) => ({ circle: { x: 36, y: 12, radius } });

it.each([
  [{ zones: { gate: circle('radus') } }, 'The radius of gate'],
  [
    { zones: { 'St. Ann: east': circle('radus') }, scoring: [{ when: 'game-end', hold: 'St. Ann: east' }] },
    'The radius of St. Ann: east',
  ],
  [{ scoring: [{ when: 'never', hold: { gate: 3 } }] }, 'The timing in the scoring for gate'],
  [{ scoring: [{ when: 'game-end', hold: { gate: 'vp' } }] }, 'The worth in the scoring for gate'],
  [{ reserves: [{ side: 'b', share: 2 }] }, 'The share of the reserves of the Defender'],
  [{ terrain: [{ kind: 'moat', x: 9, y: 9, diameter: 4 }] }, 'The kind of terrain piece 1 (moat)'],
  [{ params: { garrison: { default: 9, min: 500, about: 'Points inside; try 900' } } }, '"Points inside"'],
  [{ first_turn: 'c' }, 'The first turn'],
])('a fault in %j is placed in words, and by its line', (changes, words) => {
  const source = { name: 'siege.yaml', text: siege(changes) };
  const [said] = problemsIn(readDocument(source), (id) => catalogue().system(id)).problems;
  const { message, line } = problemIn(source, said);
  expect(message.slice(0, words.length + 2)).toBe(`${words}: `);
  expect(said).toContain(`siege.yaml:${line}:`);
});

it.each([
  ['hill_vp: found 9', '"Hill VP": found 9'],
  ['With radius=4: no room', 'With "How wide" at 4: no room'],
  ['The radius is too large in hill_vp.csv', 'The radius is too large in hill_vp.csv'],
])("a parameter in %j goes by its slider's label, but a plain word or a file does not", (said, words) => {
  const params = [
    { name: 'hill_vp', about: '' },
    { name: 'radius', about: 'How wide. Try 6.' },
  ];
  expect(withLabels(said, params)).toBe(words);
});

it.each(ALL)('each slider of %s has a label of its own, in words', (id) => {
  const labels = compile(catalogue().scenario(id)).params.map(paramLabel);
  expect(labels.filter((label, k) => /_|^The same/.test(label) || labels.indexOf(label) < k)).toEqual([]);
});

it.each(ALL)('each parameter of %s can be varied with no values given', (id) => {
  const plan = planOf({ scenarios: [id] });
  for (const name of Object.keys(plan.arms[0].scenario.params ?? {})) {
    const [{ values }] = parseAxes(plan, plan.arms[0], [name]);
    expect([name, values.length > 1]).toEqual([name, true]);
    expect(values.filter((value) => refusalOf(plan, plan.arms[0], { [name]: value }))).toEqual([]);
  }
});
