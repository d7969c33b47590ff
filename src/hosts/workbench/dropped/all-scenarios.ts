// All of My scenarios as one file, with their armies, bots and baselines.
import * as z from 'zod';
import { check, format } from '../../../base/input/check.js';
import { InputError } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { plural } from '../../../render/text/figures.js';
import { entries, entrySchema } from '../kept/my-scenarios.js';
import { save } from '../kept/saving.js';
import { addEntry } from '../work/entries.js';
import { messageOf } from '../work/reading.js';
import { canonical } from '../work/work.js';

/** Room for all that a browser can keep, with every letter escaped. */
export const MOST_ALL_MEGABYTES = 32;

const fileSchema = z.object({ format, my_scenarios: z.array(z.unknown()).max(10_000) });

export const holdsAllScenarios = ({ text }: Source): boolean => /^\s*\{[^{]*"my_scenarios"\s*:/.test(text);

export function allScenarios(): Source {
  save();
  const json = JSON.stringify({ format: 1, my_scenarios: entries.value.map(({ id, ...kept }) => kept) }, null, 1);
  // As plain ASCII, so that no program on the way can change a letter of it.
  const text = json.replace(/[^\n -~]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return { name: 'evenground-scenarios.json', text: `${text}\n` };
}

function listIn({ text }: Source): unknown[] {
  try {
    return check(fileSchema, JSON.parse(text)).my_scenarios;
  } catch (error) {
    throw error instanceof SyntaxError ? new InputError('It is damaged or cut short.') : error;
  }
}

/** Adds those that are not here yet, and changes none that is. Returns what it took, and a line for each that it could not. */
export function takeAllScenarios(source: Source): { took: string; faults: string[] } {
  const listed = listIn(source);
  save();
  const here = entries.value.map(({ work }) => canonical(work));
  const faults: string[] = [];
  let added = 0;
  for (const [k, found] of listed.entries()) {
    try {
      const kept = check(entrySchema, found);
      const twin = here.indexOf(canonical(kept.work));
      if (twin >= 0) here.splice(twin, 1);
      else if (addEntry(kept)) added++;
      else throw new InputError('This browser has no room to keep it.');
    } catch (error) {
      faults.push(`${source.name}: scenario ${k + 1}, "${Object(found).name}", was not used. ${messageOf(error)}`);
    }
  }
  const had = listed.length - added - faults.length;
  return { took: `${plural(added, 'new scenario')}${had > 0 ? ` (you had ${had} already)` : ''}`, faults };
}
