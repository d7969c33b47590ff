import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFile } from '../../src/base/input/file.js';
import { catalogue } from '../../src/hosts/node/files.js';
import { readArmy } from '../../src/rules/army/army-file.js';
import { ROOT } from './project.js';

export const armyPath = (name) => join(ROOT, 'test/fixtures/armies', name);
export const armyInput = (name) => readFileSync(armyPath(name));
export const millimetres = ({ width, depth }) => [width, depth].map((side) => Math.round(side * 25.4));

/** An army read for a battle, with what was said to be passed over. */
export function armyFrom(contents, id = 'kings-of-war', name = 'army') {
  const { system, roster } = catalogue().system(id);
  const told = [];
  const source = { ...readFile(name, Buffer.from(contents), 1), onPassedOver: (line) => told.push(line) };
  const context = { roster, abilities: system.abilities, stats: system.stats };
  return { army: readArmy(source, system.pieces, system.name, system.battle.rules, context), told };
}
