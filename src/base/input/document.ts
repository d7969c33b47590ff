import { isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, type Document as Yaml } from 'yaml';
import { InputError, type Path } from './error.js';
import { repeatedKeys } from './repeated-keys.js';
import { slipBehindRepeat, slipIn } from './slips.js';
import { parsedOnce, type Source } from './text.js';

const MOST_ALIASES = 100;
const MOST_NESTING = 40;
/** YAML is slow to read, so there is far less of it than of JSON. Both are in characters, for one document or line. */
const [MOST_YAML, MOST_JSON] = [250_000, 8_000_000];
const MOST_INDENT = 200;

/** A value read from YAML or JSON, which remembers where its keys were. */
export interface Document {
  value: unknown;
  /** Such as "my-scenario.yaml:14:31". */
  locate(path: Path): string;
  /** Where it is all of a YAML file, in which slips can be sought. */
  source?: Source;
}

/** The offset of the deepest key along a path that the text has. */
function offsetOf(yaml: Yaml, path: Path): number {
  let node: unknown = yaml.contents;
  let offset = yaml.contents?.range?.[0] ?? 0;
  for (const key of path) {
    let mark: unknown;
    if (isMap(node)) {
      const pair = node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key));
      [mark, node] = [pair?.key, pair?.value];
    } else if (isSeq(node)) {
      node = node.items[Number(key)];
      mark = node;
    }
    if (!isNode(mark)) break;
    offset = mark.range?.[0] ?? offset;
  }
  return offset;
}

/** The parser recurses, so text that could overflow the stack is turned away first. */
function refuseDeepNesting({ name, text }: Source): void {
  if (new RegExp(`^[ ?:-]{${MOST_INDENT}}(?<= .?)`, 'm').test(text))
    throw new InputError(`${name}: found a line indented by ${MOST_INDENT} or more, expected less nesting.`);
  let depth = 0;
  for (const [bracket] of text.matchAll(/"[^"\n]*"|#.*|[[\]{}]/g)) {
    if (bracket === '[' || bracket === '{') depth++;
    else if (bracket === ']' || bracket === '}') depth = Math.max(0, depth - 1);
    if (depth > MOST_NESTING) throw new InputError(`${name}: brackets nest more than ${MOST_NESTING} deep.`);
  }
}

/** Long JSON, for which a fault can be given its line only if that is the whole document. */
function readLongJson(source: Source, place: string): Document[] {
  if (source.text.length > MOST_JSON)
    throw new InputError(
      `${place}: found ${source.text.length} characters, and the limit for one document is ${MOST_JSON}.`,
    );
  refuseDeepNesting(source);
  const value = parseJson(source.text);
  if (value !== undefined) return [{ value, locate: () => place }];
  throw new InputError(
    `${place}: found ${source.text.length} characters that are not valid JSON, and the limit for YAML is ${MOST_YAML}.`,
  );
}

function parseYaml(source: Source, linesBefore?: number): Document[] {
  if (source.text.length > MOST_YAML)
    return readLongJson(source, linesBefore === undefined ? source.name : `${source.name}:${linesBefore + 1}`);
  refuseDeepNesting(source);
  const lineCounter = new LineCounter();
  const place = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${source.name}:${line + (linesBefore ?? 0)}:${col}`;
  };
  const documents = parseAllDocuments(source.text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const whole =
    documents.length === 1 && linesBefore === undefined ? { name: source.name, text: source.text } : undefined;
  return documents.map((yaml) => {
    const [fault] = yaml.errors;
    if (fault) {
      const slip = slipIn(source.text, fault.pos[0]);
      throw new InputError(
        `${place(slip?.offset ?? fault.pos[0])}: ${slip?.problem ?? `not valid YAML or JSON: ${fault.message}.`}`,
      );
    }
    const [twice] = repeatedKeys(yaml);
    if (twice) {
      const { offset, problem } = slipBehindRepeat(source.text, twice.offset) ?? twice;
      throw new InputError(`${place(offset)}: ${problem}`);
    }
    try {
      const value = yaml.toJS({ maxAliasCount: MOST_ALIASES });
      // An alias inside its own anchor would make a loop.
      if (source.text.includes('*')) JSON.stringify(value);
      return { value, locate: (path) => place(offsetOf(yaml, path)), source: whole };
    } catch (error) {
      throw new InputError(`${source.name}: not valid YAML: ${(error as Error).message.split('\n')[0]}.`);
    }
  });
}

const readYaml = (source: Source): Document[] => parsedOnce(source, 'yaml', () => parseYaml(source));

/** For a value that the fast parser read. The slow one knows places, so it is asked once the first is wanted. */
function locatedLater(value: unknown, slowly: () => Document): Document {
  let document: Document | undefined;
  const locate = (path: Path): string => {
    document ??= slowly();
    return document.locate(path);
  };
  return { value, locate };
}

/** The one YAML or JSON document in a file. */
export function readDocument(source: Source): Document {
  const documents = readYaml(source).filter(({ value }) => value !== null);
  if (documents.length === 1) return documents[0];
  const found = documents.length === 0 ? 'an empty file' : `${documents.length} documents`;
  throw new InputError(`${source.name}: found ${found}, expected one document.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** As `readDocument`, for a file that a program wrote as JSON. The slow parser sees it only if it has a fault. */
export function readJsonDocument(source: Source): Document {
  refuseDeepNesting(source);
  const value = source.text.length > MOST_YAML ? undefined : parseJson(source.text);
  return value ? locatedLater(value, () => readDocument(source)) : readDocument(source);
}

function readLines(source: Source, lines: string[]): Document[] {
  return lines.flatMap((text, index) => {
    if (text.trim() === '') return [];
    const slowly = (): Document[] => parseYaml({ name: source.name, text }, index);
    const value = text.length > MOST_YAML ? undefined : parseJson(text);
    return value === undefined ? slowly() : [locatedLater(value, () => slowly()[0])];
  });
}

/** Every item of a file that holds one document, several, a list of them, or one a line (JSONL). */
export function readDocuments(source: Source): Document[] {
  const lines = source.text.split('\n');
  const [first = '', second = ''] = lines.filter((line) => line.trim() !== '').map((line) => line.trim());
  const linewise = first.startsWith('{') && (parseJson(first) ?? parseJson(second)) instanceof Object;
  const found = linewise ? parsedOnce(source, 'lines', () => readLines(source, lines)) : readYaml(source);
  const documents = found.flatMap((document): Document[] => {
    if (!Array.isArray(document.value)) return document.value === null ? [] : [document];
    return document.value.map((value, i) => ({ value, locate: (path) => document.locate([i, ...path]) }));
  });
  if (documents.length === 0) throw new InputError(`${source.name}: the file is empty.`);
  return documents;
}
