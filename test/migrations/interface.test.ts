import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as library from '../../src/index.js';
import { evenground, rulesOf, scratch } from '../support/project.js';

const manual = JSON.parse(readFileSync(new URL('interface.json', import.meta.url), 'utf8'));
const RESULTS = 'scenario,first_points,second_points,ending\ndominate,7,3,points\ndominate,2,5,points\n';

/** A name with ± stands for its interval's two columns as well. */
function missing(shown, now) {
  const names = shown.replace(/(\w+)±/g, '$1 $1_lo $1_hi').match(/\S+/g) ?? [];
  return names.filter((name) => !now.includes(name));
}

describe('what the released manual shows', () => {
  it.each(Object.entries(manual.flags))('"evenground %s" keeps its flags', async (command, flags) => {
    const { stdout } = await evenground(`${command} --help`);
    // An unknown command gets the general help.
    expect(stdout).toContain(`Usage: evenground ${command}`);
    expect(missing(flags, stdout.match(/(?<=^ {2})--[\w-]+/gm))).toEqual([]);
  });

  it('each scenario keeps its id and its parameters', () => {
    for (const [id, parameters] of Object.entries(manual.parameters)) {
      const names = rulesOf(id).params.map(({ name }) => name);
      expect(missing(parameters, names), id).toEqual([]);
    }
  });

  it.each(Object.entries(manual.columns))('"%s" keeps its CSV files and columns', async (line, files) => {
    const folder = scratch({ 'results.csv': RESULTS });
    expect(await evenground(`${line} --out out`, folder)).toMatchObject({ status: 0 });
    for (const [name, columns] of Object.entries(files)) {
      const [header] = readFileSync(join(folder, 'out', name), 'utf8').split('\n');
      expect(missing(columns, header.split(',')), name).toEqual([]);
    }
  });

  it('the library keeps its functions and classes', () => {
    expect(missing(manual.library, Object.keys(library))).toEqual([]);
  });
});
