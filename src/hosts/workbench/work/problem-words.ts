// What is wrong with a scenario, in words. The command line names a field by its path in the file.
import { readDocument } from '../../../base/input/document.js';
import { InputError, type Path } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { fieldWords } from '../../../render/text/field-words.js';
import { capital } from '../../../render/text/figures.js';

/** A message, with its place in the scenario's text if it has one. */
export interface Problem {
  message: string;
  line?: number;
  column?: number;
}

/** The path that a message starts with. A zone's name may hold any mark, so the file's own keys are tried first. */
function pathIn(file: unknown, said: string): { path: Path; problem: string } | undefined {
  const path: (string | number)[] = [];
  let [node, rest] = [Object(file), `.${said}`];
  while (!rest.startsWith(': ')) {
    const known = Object.keys(node).filter(
      (key) => rest.startsWith(`.${key}`) && /^[.[:]/.test(rest.slice(key.length + 1)),
    );
    const [longest] = known.sort((p, q) => q.length - p.length);
    const [step, name, number] =
      longest === undefined ? (/^\.([\w-]+)|^\[(\d+)\]/.exec(rest) ?? []) : [`.${longest}`, longest];
    if (!step) return undefined;
    path.push(name ?? Number(number) - 1);
    [node, rest] = [Object(node[path[path.length - 1]]), rest.slice(step.length)];
  }
  return { path, problem: rest.slice(2) };
}

function valueIn(scenario: Source): unknown {
  try {
    return readDocument(scenario).value;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function fieldProblem(file: unknown, path: Path, problem: string): string {
  const words = fieldWords(file, path);
  // A zone's name alone stays as it was typed.
  return `${words.includes(' ') && words !== path[1] ? capital(words) : words}: ${problem}`;
}

/** `said` may start with a place in this scenario's file, or with a field alone. */
export function problemIn(scenario: Source, said: string): Problem {
  const [, line, column, placed] =
    (said.startsWith(scenario.name) && /^:(\d+):(\d+): (.*)/s.exec(said.slice(scenario.name.length))) || [];
  const rest = placed ?? said.replace(/^[\w-]+: parameter /, '');
  const file = valueIn(scenario);
  const field = file instanceof Object ? pathIn(file, rest) : undefined;
  const isField = field && (placed || (field.path.length > 1 && Object.hasOwn(Object(file), field.path[0])));
  const message = isField ? fieldProblem(file, field.path, field.problem) : placed ? capital(rest) : rest;
  return placed ? { message, line: Number(line), column: Number(column) } : { message };
}

export const problemText = ({ message, line }: Problem): string => (line ? `Line ${line}. ${message}` : message);
