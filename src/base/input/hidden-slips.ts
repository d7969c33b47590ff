// A missing comma or dash may leave valid YAML, which a later check refuses in words that hide the cause. So each likely
// mend is checked in turn, and one that clears the fault is reported in its place.
import { type Document, readDocument } from './document.js';
import { InputError } from './error.js';
import { type HiddenMend, isContent, isTyped, lineAt, mostTries, offsetAt } from './mend.js';
import { hiddenCommaMends } from './missing-commas.js';
import { hiddenDashMends } from './missing-dashes.js';
import type { Source } from './text.js';

/** How far below a fault an item may start that has caused it. */
const LINES_AROUND = 12;

type Check = (document: Document) => string[];

/** Where the problems of this file lie, from the places that their messages start with. */
function offsetsOf({ name, text }: Source, problems: readonly string[]): number[] {
  const lines = text.split('\n');
  return problems.flatMap((problem) => {
    const place = problem.startsWith(name) && /^:(\d+):(\d+):/.exec(problem.slice(name.length));
    return place ? [offsetAt(lines, Number(place[1]) - 1, Number(place[2]) - 1)] : [];
  });
}

const reaches = ({ reach: [from, to] }: HiddenMend, offsets: readonly number[], growth = 0): boolean =>
  offsets.some((offset) => offset >= from && offset <= to + growth);

/** Those at a fault come first. A name that lacks its comma may also be missed far away, where it is used. */
function mendsFor({ text }: Source, faults: readonly number[]): HiddenMend[] {
  const lines = text.split('\n');
  const faulted = faults.map((offset) => lineAt(text, offset));
  const dashes = [...lines.keys()]
    .filter((k) => isContent(lines[k]) && faulted.some((line) => Math.abs(line - k) <= LINES_AROUND))
    .flatMap((line) => hiddenDashMends(lines, line))
    .filter((mend) => reaches(mend, faults));
  const rank = (mend: HiddenMend): number => mend.rank + (reaches(mend, faults) ? 0 : 10);
  return [...hiddenCommaMends(text), ...dashes].sort((p, q) => rank(p) - rank(q));
}

function problemsOf(work: () => string[]): string[] {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}

/** What is still wrong after a mend, if it has cleared the faults in its reach. */
function leftAfter(mend: HiddenMend, source: Source, faults: readonly number[], check: Check) {
  const mended = { name: source.name, text: mend.mended() };
  let parses = false;
  const problems = problemsOf(() => {
    const document = readDocument(mended);
    parses = true;
    return check(document);
  });
  const growth = mended.text.length - source.text.length;
  const cleared = reaches(mend, faults) && !reaches(mend, offsetsOf(mended, problems), growth);
  return parses && (cleared || problems.length === 0) ? { mended, problems } : undefined;
}

function named(source: Source, problems: string[], check: Check, tries: number): string[] {
  const faults = offsetsOf(source, problems);
  const mends = problems.length > 0 ? mendsFor(source, faults).slice(0, tries) : [];
  for (const [k, mend] of mends.entries()) {
    const left = leftAfter(mend, source, faults, check);
    if (!left) continue;
    const line = lineAt(source.text, mend.offset);
    const column = mend.offset - offsetAt(source.text.split('\n'), line);
    const slip = `${source.name}:${line + 1}:${column + 1}: ${mend.problem}`;
    return [slip, ...named(left.mended, left.problems, check, tries - k - 1)];
  }
  return problems;
}

/** The problems that `check` found in a document, with each slip first, in place of those that it caused. */
export function withSlipsNamed({ source }: Document, problems: string[], check: Check): string[] {
  return source && isTyped(source.text) ? named(source, problems, check, mostTries(source.text)) : problems;
}

/** What `read` makes of a document. If it refuses because of a slip, the error names the slip. */
export function namingSlips<T>(document: Document, read: (document: Document) => T): T {
  try {
    return read(document);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [first] = withSlipsNamed(document, [error.message], (mended) => {
      read(mended);
      return [];
    });
    throw first === error.message ? error : new InputError(first);
  }
}
