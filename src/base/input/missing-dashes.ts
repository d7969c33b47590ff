// Where a dash may be missing before an item of a list. Such a line looks much like one that is wrongly indented, so
// each mend is ranked by how like the start of an item its line is.
import { type HiddenMend, indentOf, isContent, type Mend, offsetAt } from './mend.js';

const MISSING = 'a dash is missing before this item of the list. Start it with "- ", in line with any other items.';
const UNSPACED = 'a space is missing after the dash.';
/** The keys that items of our lists usually start with. */
const FIRST_KEYS = ['name', 'when', 'basis', 'roll', 'place', 'draft', 'kind', 'stage', 'activate', 'each'];

const hasDash = (line = ''): boolean => /^ *-( |$)/.test(line);
const keyOf = (line = ''): string | undefined => /^ *(?:- +)?([\w-]+):(?: |$)/.exec(line)?.[1];
const isFlow = (line: string): boolean => /^ *[{[]/.test(line);
const opens = (line = ''): boolean => /^[^#]*:\s*(#.*)?$/.test(line);

/** The nearest line above or below that is indented no further than a column. */
function edge(lines: readonly string[], line: number, step: 1 | -1, column = Infinity): number {
  let k = line + step;
  while (k >= 0 && k < lines.length && !(isContent(lines[k]) && indentOf(lines[k]) <= column)) k += step;
  return k;
}

/** The keys of an item, from its first line to just before `to`. Those after the first have this indent. */
function keysOf(lines: readonly string[], from: number, to: number, indent: number): string[] {
  const own = lines.slice(from, to).filter((line, k) => k === 0 || indentOf(line) === indent);
  return own.flatMap((line) => keyOf(line) ?? []);
}

/** A line as the start of an item, with its dash in a column. */
interface Item {
  line: number;
  column: number;
  /** The first line of the item before it, or of the key that holds the list. */
  above: number;
  /** The line after its last. */
  below: number;
  /** Of its further lines: past the dash, or in the dash's own column if no room was left for one. */
  indent: number;
  isFirst: boolean;
  isLast: boolean;
}

/** Its dash may have given way to a space, or have gone with or without the space after it. */
function itemsAt(lines: readonly string[], line: number): Item[] {
  const own = indentOf(lines[line]);
  if (hasDash(lines[line])) return [];
  return [own - 2, own - 1, own].flatMap((column) => {
    const above = edge(lines, line, -1, column);
    const isItem = (k: number): boolean => hasDash(lines[k]) && indentOf(lines[k]) === column;
    const isFirst = !isItem(above);
    if (column < 0 || (isFirst && !(opens(lines[above]) && above === edge(lines, line, -1)))) return [];
    const isInset = column > (isFirst ? indentOf(lines[above]) : 0);
    const next = edge(lines, line, 1);
    const goesOn = (k: number): boolean => isInset && indentOf(lines[k] ?? '') === column && !isItem(k);
    const isFlush = column === own && goesOn(next);
    let below = edge(lines, line, 1, column);
    while (isFlush && goesOn(below)) below = edge(lines, below, 1, column);
    return [{ line, column, above, below, indent: isFlush ? column : column + 2, isFirst, isLast: !isItem(below) }];
  });
}

function hasFirstKey(lines: readonly string[], line: number): boolean {
  const key = keyOf(lines[line]);
  return key !== undefined && (FIRST_KEYS.includes(key) || lines.some((one) => hasDash(one) && keyOf(one) === key));
}

/** Of the lines that could start an item, the best has a usual key, and follows a gap or the end of another item. */
function doubtOfStart(lines: readonly string[], line: number): number {
  const followsStart = hasFirstKey(lines, line - 1) && !hasDash(lines[line - 1]);
  return Number(!hasFirstKey(lines, line)) + (Number(isContent(lines[line - 1])) + Number(followsStart)) / 2;
}

function isLikelyFirst(lines: readonly string[], { line, column, above, below, indent, isLast }: Item): boolean {
  if (opens(lines[line])) return !isLast && hasFirstKey(lines, line);
  if (!isLast) return indent > column || !keyOf(lines[line]) || hasFirstKey(lines, line);
  if (indent === column) return isFlow(lines[line]);
  // An only item has no other dash to go by. Its first line stands out to the left of the rest.
  const standsOut = column > indentOf(lines[above]) && indentOf(lines[line]) < column + 2;
  const endsList = indentOf(lines[below] ?? '') < column;
  return standsOut && endsList && keysOf(lines, line, below, indent).length > (hasFirstKey(lines, line) ? 1 : 2);
}

function isLikelyLater(lines: readonly string[], { line, column, above, below, indent }: Item): boolean {
  const previous = edge(lines, line, -1);
  const isWholeItem = (k: number): boolean => /^ *(- +)?([{["']|[\w-]+\s*(#.*)?$)/.test(lines[k]);
  if (isFlow(lines[line])) return !opens(lines[previous]);
  if (!keyOf(lines[line]))
    return previous === above && edge(lines, line, 1) === below && (isWholeItem(line) || !keyOf(lines[above]));
  const isInLine = indentOf(lines[line]) === column + 2;
  if (isWholeItem(above)) return isInLine || hasFirstKey(lines, line);
  // A line that was pasted twice starts no item.
  if (isInLine && lines[line] === lines[previous]) return false;
  const before = keysOf(lines, above, line, column + 2);
  // After a name alone, the key that would start an item belongs to that one.
  if (!isInLine && before.join() !== 'name' && hasFirstKey(lines, line)) return true;
  const shared = keysOf(lines, line, below, indent).filter((key) => before.includes(key)).length;
  return shared > (isInLine && !hasFirstKey(lines, line) ? 1 : 0);
}

/** Any further line that starts as this one does lacks its dash too. */
function dashMend(lines: readonly string[], { line, column, below, indent }: Item): Mend {
  const mended = (one: string, k: number): string => {
    if (k < line || k >= below || !isContent(one)) return one;
    const startsAlike = indentOf(one) === indentOf(lines[line]) && keyOf(one) === keyOf(lines[line]) && !hasDash(one);
    return startsAlike ? `${' '.repeat(column)}- ${one.trimStart()}` : ' '.repeat(column + 2 - indent) + one;
  };
  return {
    offset: offsetAt(lines, line, indentOf(lines[line])),
    problem: MISSING,
    rank: 1 + doubtOfStart(lines, line),
    mended: () => lines.map(mended).join('\n'),
  };
}

function spaceMend(lines: readonly string[], line: number): Mend | undefined {
  if (!/^ *-[^\s-]/.test(lines[line])) return undefined;
  const spaced = (one: string, k: number): string => (k < line ? one : one.replace(/^( *-)(?=[^\s\d-])/, '$1 '));
  return {
    offset: offsetAt(lines, line, indentOf(lines[line])),
    problem: UNSPACED,
    rank: -1,
    mended: () => lines.with(line, lines[line].replace('-', '- ')).map(spaced).join('\n'),
  };
}

/** For text that does not parse, or has a key twice. */
export function dashMends(lines: readonly string[], line: number): Mend[] {
  const unspaced = spaceMend(lines, line);
  if (unspaced) return [unspaced];
  return itemsAt(lines, line)
    .filter((item) => (item.isFirst ? isLikelyFirst : isLikelyLater)(lines, item))
    .map((item) => dashMend(lines, item));
}

/** Without its dash, an only item is a group of keys in place of a list, and a later one joins the item before it. */
export function hiddenDashMends(lines: readonly string[], line: number): HiddenMend[] {
  const unspaced = spaceMend(lines, line);
  return itemsAt(lines, line).flatMap((item) => {
    const reach = [offsetAt(lines, item.above), offsetAt(lines, item.below) - 1] as const;
    return [{ ...(unspaced ?? dashMend(lines, item)), reach }];
  });
}
