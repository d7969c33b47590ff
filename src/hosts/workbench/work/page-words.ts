// The commands speak of their flags. The page has fields instead.
import { listed } from '../../../base/input/error.js';
import { COLUMN_LABELS } from '../../../commands/common/results-file/columns.js';

const columnWords = (name: string): string => COLUMN_LABELS[name as keyof typeof COLUMN_LABELS]?.toLowerCase() ?? name;

/** One `--column` or `--value`, with its word bare or in either kind of quotes. */
const MAPPING = /--(column|value) (?:"([^"]*=[^"]*)"|'([^']*=[^']*)'|([^\s=]+=[^\s,]*?)(?=[.,]?(?:\s|$)))/g;
const MAPPINGS = new RegExp(`(?:${MAPPING.source})(?: ${MAPPING.source})*`, 'g');

export interface Mapping {
  option: 'column' | 'value';
  key: string;
  given: string;
}

/** The ways to read a file of results that some words propose. */
export function mappingsIn(text: string): Mapping[] {
  return [...text.matchAll(MAPPING)].map(([, option, ...forms]) => {
    const word = forms.find(Boolean) ?? '';
    const at = option === 'column' ? word.indexOf('=') : word.lastIndexOf('=');
    return { option: option as Mapping['option'], key: word.slice(0, at), given: word.slice(at + 1) };
  });
}

function mappingWords({ option, key, given }: Mapping): string {
  const heading = given === 'HEADING' ? 'the column' : given === '' ? 'no column' : `"${given}"`;
  if (option === 'column') return `${heading} for ${columnWords(key)}`;
  return `"${key.replace(/^\w+:/, '')}" as ${/^[ab]$/.test(given) ? `side ${given}` : given}`;
}

const FIELDS: readonly [RegExp, string][] = [
  [/"--model scatter"/g, 'the scatter model'],
  [/For "evenground results", put/g, 'Put'],
  [/ Print tables\.html\./g, ''],
  [/With --box in place of --terrain/g, "With the event's terrain shared out"],
  [/with --games\b/g, 'under "Games for each"'],
  [/with --edge-limit\b/g, 'under "Largest edge"'],
  [/^vary "(\w+)=(.*?)": /, 'The values "$2" for $1: '],
  [/^vary "(\w+)": /, 'The values for $1: '],
  [/--scenario FILE adds .*/, 'Add it to My scenarios, or say which scenario it is under "What the cells mean".'],
  [/--value score:0-0=unplayed/g, 'a tick under "What the cells mean"'],
  [/add --value winner:TEXT=MEANING/g, 'say what it means'],
  [/--column and --value change/g, '"Columns" and "What the cells mean" change'],
  [/ \(see --column\)/g, ''],
  [/--value gives/g, 'Its meaning is given as'],
  [/:\n +--value .*=MEANING.*/g, '.'],
  [/\b(add|map)(?= --(column|value) | one of these:| this, if)/g, 'choose'],
  [/\bAdd(?= --(column|value) | one of these:| this, if)/g, 'Choose'],
];

export function inPageWords(text: string): string {
  return FIELDS.reduce((said, [flag, field]) => said.replace(flag, field), text).replace(MAPPINGS, (flags) =>
    listed(mappingsIn(flags).map(mappingWords), 'and'),
  );
}
