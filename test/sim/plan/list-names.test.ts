import { join } from 'node:path';
import { expect, it } from 'vitest';
import { armyInput } from '../../support/army.js';
import { planOf, scratch } from '../../support/project.js';

const ROSTER = String(armyInput('fen-host.ros'));
const SHARED = String(armyInput('marsh-wardens.txt'));

it.each([
  ['dominate', 'export-3.ros', ROSTER, 'Fen host'],
  ['dominate', 'export-3.ros', ROSTER.replace('name="Fen host"', 'name="New Roster"'), 'export 3'],
  ['standard-mission', 'list.txt', SHARED, 'Night watch'],
  ['standard-mission', 'list.txt', SHARED.replace(/^\+\+.*/, ''), 'list'],
  ['dominate', 'my_list.csv', 'name\nChampion\n', 'my list'],
])('in %s, a list in %s goes by its own name, or else by that (%#)', (id, file, text, name) => {
  const army = join(scratch({ [file]: text }), file);
  expect(planOf({ scenarios: [id], army }).arms[0].armies[0].name).toBe(name);
});
