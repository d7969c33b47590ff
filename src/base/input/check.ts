import * as z from 'zod';
import { FieldError, listed, type Path, quote, unknown } from './error.js';
import { parseLength, parseNumber } from './quantity.js';

type Issue = z.core.$ZodIssue;

/** Each costs a copy of the lists that hold it. */
const MOST_QUOTED = 5000;

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a group of keys',
  record: 'a group of keys',
};

function fromText(parse: (text: string) => number): (value: number | string) => unknown {
  return (value) => (typeof value === 'string' && !Number.isNaN(parse(value)) ? parse(value) : value);
}

/** A number, which may be written as text. */
export function numeric(schema: z.ZodNumber = z.number()) {
  return z.preprocess(fromText(parseNumber), schema);
}

/** Inches, or text with a unit. */
export function inches(schema: z.ZodNumber) {
  return z.preprocess(fromText(parseLength), schema);
}

/** Optional, where a program that writes the file may put null for nothing. */
export function maybe<T extends z.ZodType>(schema: T) {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

/** A group that takes only these keys, and suggests one of them for a slip. */
export function keys<Fields extends z.core.$ZodLooseShape>(fields: Fields) {
  return z.strictObject(fields, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? unknown('key', issue.keys[0], Object.keys(fields)) : undefined,
  });
}

/** The version of a file's format. */
export function formats<const Known extends number[]>(...known: Known) {
  return z.literal<Known>(known, {
    error: (issue) =>
      typeof issue.input === 'number' && issue.input > Math.max(...known)
        ? `found ${issue.input}, expected ${known.join(' or ')}. A later version of Evenground wrote this file.`
        : undefined,
  });
}
export const format = formats(1);

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const found = `found ${quote(issue.input)}, expected`;
  switch (issue.code) {
    case 'invalid_type':
      return `${found} ${KINDS[issue.expected] ?? issue.expected}.`;
    case 'invalid_value':
      return typeof issue.input === 'string' && typeof issue.values[0] === 'string'
        ? unknown('value', issue.input, issue.values.map(String))
        : `${found} ${listed(issue.values.map(String))}.`;
    case 'too_small':
      if (issue.origin === 'string') return `${found} some text.`;
      return `${found} ${issue.inclusive === false ? 'more than' : 'at least'} ${issue.minimum}.`;
    case 'too_big':
      return `${found} at most ${issue.maximum}${issue.origin === 'string' ? ' characters' : ''}.`;
    default:
      return undefined;
  }
}

/** The fault to report. A misspelt key comes first, since it also makes the right key seem to be missing. */
function firstFault(issues: readonly Issue[], before: Path): FieldError {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = [...before, ...(issue.path as (string | number)[])];
  if (issue.code === 'unrecognized_keys') return new FieldError([...path, issue.keys[0]], issue.message);
  if (issue.code === 'invalid_key') return new FieldError(path, issue.issues[0].message);
  if (issue.code !== 'invalid_union') return new FieldError(path, issue.message);
  const wrongKind = (branch: Issue[]): boolean => branch[0].path.length === 0 && branch[0].code === 'invalid_type';
  const strays = (branch: Issue[]): number =>
    branch.reduce((sum, fault) => sum + (fault.code === 'unrecognized_keys' ? 10 * fault.keys.length : 1), 0);
  const [closest] = issue.errors.filter((branch) => !wrongKind(branch)).sort((p, q) => strays(p) - strays(q));
  if (closest) return firstFault(closest, path);
  const kinds = issue.errors.map(([fault]) => KINDS[(fault as z.core.$ZodIssueInvalidType).expected]);
  return new FieldError(path, `found ${quote(issue.input)}, expected ${listed([...new Set(kinds)])}.`);
}

function replaced(value: unknown, [key, ...rest]: readonly PropertyKey[], by: unknown): unknown {
  if (key === undefined) return by;
  const copy = Array.isArray(value) ? [...value] : { ...Object(value) };
  copy[key] = replaced(copy[key], rest, by);
  return copy;
}

/** Where a number, true or false is wanted and stands in quotes, with its value. */
function quotedIn(issues: readonly Issue[], before: readonly PropertyKey[] = []): [PropertyKey[], unknown][] {
  return issues.flatMap((issue): [PropertyKey[], unknown][] => {
    const path = [...before, ...issue.path];
    if (issue.code === 'invalid_union') return quotedIn(issue.errors.flat(), path);
    if (typeof issue.input !== 'string') return [];
    const wanted = issue.code === 'invalid_value' ? typeof issue.values[0] : 'expected' in issue && issue.expected;
    if (wanted === 'boolean' && /^(true|false)$/.test(issue.input)) return [[path, issue.input === 'true']];
    return wanted === 'number' && /^-?\d{1,15}(\.\d+)?$/.test(issue.input) ? [[path, Number(issue.input)]] : [];
  });
}

/** Some programs put quotes round every value that they write. */
function parsed<T>(schema: z.ZodType<T>, value: unknown): z.ZodSafeParseResult<T> {
  const parse = (given: unknown) => schema.safeParse(given, { error: wording, reportInput: true, jitless: true });
  const result = parse(value);
  const quoted = quotedIn(result.error?.issues ?? []).slice(0, MOST_QUOTED);
  return quoted.length === 0 ? result : parse(quoted.reduce((whole, [path, by]) => replaced(whole, path, by), value));
}

/** Every fault that a schema finds. A key that is missing only because it is misspelt counts once. */
export function faultsIn(schema: z.ZodType, value: unknown): FieldError[] {
  const issues = parsed(schema, value).error?.issues ?? [];
  const faults = issues.slice(0, 200).map((issue) => firstFault([issue], []));
  return faults.filter(
    ({ path }) =>
      !faults.some(
        (other) =>
          other.path.slice(0, -1).join() === path.slice(0, -1).join() &&
          other.problem.endsWith(`Did you mean "${path.at(-1)}"?`) &&
          other.path.join() !== path.join(),
      ),
  );
}

/** The value, once it fits the schema. */
export function check<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = parsed(schema, value);
  if (result.success) return result.data;
  const later = result.error.issues.filter(({ path }) => path[0] === 'format');
  throw firstFault(later.length > 0 ? later : result.error.issues, []);
}
