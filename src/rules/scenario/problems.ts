// Every problem in a scenario file at once. The compiler stops at the first, so each is mended in a copy to find the next.
import { check } from '../../base/input/check.js';
import type { Document } from '../../base/input/document.js';
import { FieldError, InputError, type Path } from '../../base/input/error.js';
import { withSlipsNamed } from '../../base/input/hidden-slips.js';
import type { Pack } from '../pack/pack-file.js';
import { withShared } from '../pack/sharing.js';
import type { System } from '../system/system-file.js';
import { compileOrFault, type Scenario } from './compile/compile.js';
import { scenarioSchema } from './schema.js';

const MOST_PROBLEMS = 50;
/** What takes the place of a part that cannot be mended. Each is valid, and keeps its name or its place in a list. */
const STAND_INS: Readonly<Record<string, unknown>> = {
  zones: { circle: { x: 12, y: 12, radius: 6 } },
  params: 6,
  scoring: { when: 'game-end', points: 1 },
  tiebreaks: { points: 1 },
  rulings: { basis: 'ours', rule: '' },
  counters: {},
  sides: {},
  terrain: { kind: 'forest', x: 3, y: 3, diameter: 3 },
};
const REQUIRED: Readonly<Record<string, unknown>> = { format: 1, id: 'unnamed', scoring: [STAND_INS.scoring] };

type Node = Record<string | number, unknown>;
const at = (root: unknown, path: Path): Node => path.reduce<Node>((node, key) => Object(node[key]), Object(root));

/** Takes the message's own suggestion, in the key or in the value. */
function takeSuggestion(root: Node, { path, problem }: FieldError): boolean {
  const [, typed, meant] = /"([^"]+)"\. Did you mean "([^"]+)"\?/.exec(problem) ?? [];
  const [parent, key] = [at(root, path.slice(0, -1)), path[path.length - 1]];
  const value = parent[key];
  if (meant === undefined) return false;
  if (key === typed && !Object.hasOwn(parent, meant)) {
    delete parent[key];
    parent[meant] = value;
    return true;
  }
  if (typeof value !== 'string' || !value.includes(typed)) return false;
  parent[key] = value.replace(new RegExp(`(?<!\\w)${typed.replace(/\W/g, '\\$&')}(?!\\w)`, 'g'), meant);
  return parent[key] !== value;
}

/** False if nothing more can be learnt. */
function mend(root: Node, fault: FieldError): boolean {
  const { path, problem } = fault;
  const [section, entry] = path;
  if (section === undefined || takeSuggestion(root, fault)) return section !== undefined;
  const before = JSON.stringify(root);
  const entries = root[section];
  if (problem.startsWith('unknown key')) delete at(root, path.slice(0, -1))[path[path.length - 1]];
  else if (entry !== undefined && Object.hasOwn(STAND_INS, section) && typeof entries === 'object')
    at(root, [section])[entry] = structuredClone(STAND_INS[section]);
  // Others lean on these, so without them there would only be false alarms.
  else if (['system', 'setup', 'zones', 'params', 'objects', 'sets', 'tokens'].includes(String(section))) return false;
  else root[section] = REQUIRED[section];
  return JSON.stringify(root) !== before;
}

interface Findings {
  problems: string[];
  /** Only if there is no problem. */
  scenario?: Scenario;
}

function findingsIn(document: Document, systemOf: (name: string) => System): Findings {
  const problems: string[] = [];
  // Through JSON, so that a part which YAML shares between two places is mended in one at a time.
  const value = JSON.parse(JSON.stringify(document.value));
  while (problems.length < MOST_PROBLEMS) {
    try {
      const file = check(scenarioSchema, value);
      const scenario = { file, ...systemOf(file.system) };
      compileOrFault(scenario, {}, document.locate);
      if (problems.length === 0) return { problems, scenario };
      break;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = error instanceof FieldError ? `${document.locate(error.path)}: ${error.message}` : error.message;
      if (problems.includes(message)) break;
      problems.push(message);
      const fault = error.cause ?? error;
      if (!(fault instanceof FieldError) || !mend(value, fault)) break;
    }
  }
  return { problems };
}

export function problemsIn(given: Document, systemOf: (name: string) => System, pack?: Pack): Findings {
  const find = (document: Document): Findings => findingsIn(withShared(document, pack, systemOf), systemOf);
  const found = find(given);
  if (found.scenario) return found;
  const problems = withSlipsNamed(given, found.problems, (mended) => find(mended).problems);
  const place = (message: string): number[] => (/:(\d+):(\d+):/.exec(message) ?? [0, 0, 0]).slice(1).map(Number);
  return { problems: problems.sort((p, q) => place(p)[0] - place(q)[0] || place(p)[1] - place(q)[1]) };
}
