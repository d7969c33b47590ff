// The usual slips in typed YAML, in plain words. A parser complains where it loses its way, which may be lines after the
// slip. So each likely mend is tried on a copy, and the one that works says what was wrong, and where.
import { parseAllDocuments, type Document as Yaml } from 'yaml';
import { indentOf, isContent, isTyped, lineAt, type Mend, mostTries, offsetAt } from './mend.js';
import { commaMends } from './missing-commas.js';
import { dashMends } from './missing-dashes.js';
import { repeatedKeys } from './repeated-keys.js';

const [LINES_BEFORE, LINES_AFTER] = [12, 2];

/** A mend within one line. */
interface LineMend extends Pick<Mend, 'problem' | 'rank'> {
  column: number;
  mended: string;
}

const spaces = (count: number): string => `${count === 0 ? 'no' : count} space${count === 1 ? '' : 's'}`;
const shown = (text: string): string => (text.length > 70 ? `${text.slice(0, 66)}…${text.at(-1)}` : text);

function indentMends(lines: readonly string[], line: number): LineMend[] {
  const column = indentOf(lines[line]);
  const tabbed = lines[line].slice(0, column).includes('\t');
  const others = lines.filter((other, k) => k !== line && isContent(other));
  const indents = others.flatMap((other) => [indentOf(other), ...(/^ *- /.test(other) ? [indentOf(other) + 2] : [])]);
  const above = lines.slice(0, line).findLast(isContent) ?? '';
  const opened = /:\s*(#.*)?$/.test(above) ? [indentOf(above) + 2] : [];
  // Lines that look alike, such as the entries of one section, are likely to belong in one column.
  const look = (text: string): string | undefined => /^\s*(-|[^:]*: *[{[]?)/.exec(text)?.[1].replace(/.*:/, '');
  const neighbours = [above, lines.slice(line + 1).find(isContent) ?? ''];
  const matches = (indent: number): number =>
    neighbours.filter((one) => indentOf(one) === indent && look(one) === look(lines[line])).length +
    Number(opened.includes(indent)) +
    Number(indent === indentOf(above)) / 1.5;
  const odd = tabbed || !indents.includes(column) || column % 2 === 1;
  return [...new Set([...indents, ...opened])]
    .filter((indent) => indent !== (tabbed ? 0 : column))
    .map((indent) => ({
      column,
      mended: ' '.repeat(indent) + lines[line].slice(column),
      problem: `this line starts with ${tabbed ? 'a tab' : spaces(column)}, expected ${spaces(indent)}, to line up with the lines that it belongs with.`,
      rank: (odd ? 4 : 12) + matches(column) - matches(indent) + Math.abs(indent - column) / 4,
    }));
}

function quoteMends(text: string, opens: boolean): LineMend[] {
  const inQuotes = (column: number, words: string, why: string, rank: number) => ({
    column,
    mended: text.slice(0, column) + JSON.stringify(words) + text.slice(column + words.length),
    problem: `this text ${why}, so put all of it in quotes: ${shown(JSON.stringify(words))}`,
    rank,
  });
  const colon = 'has a colon in it';
  const [, lead = '', name] = /^(\s*(?:- )?)([^\s{["'#][^{[]*: [^{[]*?):(?: +[{[].*)?$/.exec(text) ?? [];
  const [, key = '', value] = /^(\s*(?:- )?[^\s{[#][^:]*: +)(\S.*?)(?:\s+#.*)?\s*$/.exec(text) ?? [];
  const mends = name && (opens || !text.endsWith(':')) ? [inQuotes(lead.length, name, colon, 0)] : [];
  if (value && /^[^{["'].*:( |$)/.test(value)) mends.push(inQuotes(key.length, value, colon, 1));
  else if (value && /^(["'].*["'].|\[[^,]*\] *\w|[@`%!&*>|?-])/.test(value))
    mends.push(inQuotes(key.length, value, `starts with ${value[0]}`, 3));
  for (const { 1: before, 2: words, index } of text.matchAll(
    /([{,] *\w+: +)([^\s,{}[\]"'][^,{}[\]]*: [^,{}[\]]*[^\s,{}[\]])/g,
  ))
    mends.push(inQuotes(index + before.length, words, colon, 2));
  return mends;
}

function markMends(text: string): LineMend[] {
  const mends: LineMend[] = [];
  const [, lead = '', key, gap, rest] = /^(\s*(?:- )?)([\w-]+)(:(?=\S)|\s*=\s*| +(?!:)|$)(.*)/.exec(text) ?? [];
  if (key && key !== '-')
    mends.push({
      column: lead.length,
      mended: `${lead}${key}: ${rest}`,
      problem: gap === ':' ? `expected a space after "${key}:".` : `expected a colon after "${key}".`,
      rank: gap === ':' ? 2 : 8,
    });
  const code = text.replace(/\s+#.*/, '');
  for (const [open, close] of ['{}', '[]', '""']) {
    const count = (mark: string): number => code.split(mark).length - 1;
    const unclosed = open === close ? count(open) % 2 : count(open) - count(close);
    if (unclosed === 0) continue;
    const column = unclosed > 0 ? code.indexOf(open) : code.lastIndexOf(close);
    const ends = [...code.matchAll(/[,}\]]|$/g)].map(({ index }) => index).filter((at) => at > column);
    const mended =
      unclosed > 0
        ? ends.slice(-4).map((at) => code.slice(0, at) + close.repeat(unclosed) + code.slice(at))
        : [code.slice(0, column) + code.slice(column + 1)];
    const problem = `this line has a ${unclosed > 0 ? `${open} with no ${close} to close` : `${close} with no ${open} to open`} it.`;
    mends.push(...mended.map((one) => ({ column, mended: one, problem, rank: 3 })));
  }
  return mends;
}

function lineMends(lines: readonly string[], line: number): Mend[] {
  const opens = indentOf(lines.slice(line + 1).find(isContent) ?? '') > indentOf(lines[line]);
  const start = offsetAt(lines, line);
  return [...quoteMends(lines[line], opens), ...markMends(lines[line]), ...indentMends(lines, line)].map(
    ({ column, mended, ...mend }) => ({
      ...mend,
      offset: start + column,
      mended: () => lines.with(line, mended).join('\n'),
    }),
  );
}

function linesNear(lines: readonly string[], faulted: number): number[] {
  const quoteLine = lines.findIndex((line) => /: +"[^"]*$/.test(line));
  return [...lines.keys()].filter(
    (k) =>
      isContent(lines[k]) &&
      lines[k].length < 500 &&
      (k === quoteLine || (k >= faulted - LINES_BEFORE && k <= faulted + LINES_AFTER)),
  );
}

/** The likeliest mend that leaves no fault near it. Another slip further down waits its turn. */
function firstToWork(
  text: string,
  faulted: number,
  mends: Mend[],
  faultsOf: (yaml: Yaml) => number[],
): Mend | undefined {
  return mends
    .map((mend) => ({ mend, line: lineAt(text, mend.offset) }))
    .map(({ mend, line }) => ({ mend, line, rank: mend.rank + Math.abs(line - faulted) / 3 }))
    .sort((p, q) => p.rank - q.rank)
    .slice(0, mostTries(text))
    .find(({ mend, line }) => {
      const copy = mend.mended();
      const [next] = parseAllDocuments(copy, { prettyErrors: false, uniqueKeys: false }).flatMap(faultsOf);
      return next === undefined || lineAt(copy, next) > Math.max(line, faulted) + LINES_AFTER;
    })?.mend;
}

const errorsOf = ({ errors }: Yaml): number[] => errors.map(({ pos }) => pos[0]);

/** What was probably meant, where the parser first found fault at this offset. */
export function slipIn(text: string, offset: number): Mend | undefined {
  if (!isTyped(text)) return undefined;
  const [lines, faulted] = [text.split('\n'), lineAt(text, offset)];
  const mends = linesNear(lines, faulted).flatMap((line) => [...dashMends(lines, line), ...lineMends(lines, line)]);
  return firstToWork(text, faulted, [...commaMends(text), ...mends], errorsOf);
}

/** An item that lacks its dash gives its keys to the item before it. The first of those to repeat is at this offset. */
export function slipBehindRepeat(text: string, offset: number): Mend | undefined {
  if (!isTyped(text)) return undefined;
  const [lines, faulted] = [text.split('\n'), lineAt(text, offset)];
  const mends = linesNear(lines, faulted).flatMap((line) => dashMends(lines, line));
  return firstToWork(text, faulted, mends, (yaml) => [
    ...errorsOf(yaml),
    ...repeatedKeys(yaml).map((key) => key.offset),
  ]);
}
