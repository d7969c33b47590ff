// Where a comma may be missing between the entries of { } or [ ].
import { CST, Lexer } from 'yaml';
import { quote } from './error.js';
import type { HiddenMend, Mend } from './mend.js';

const MOST_GAPS = 20;
/** In characters. A longer entry is no slip of the hand. */
const LONGEST_ENTRY = 500;
const VALUES = ['plain', 'quoted', 'alias'];
/** The keys of our files that hold a text, in which a colon is likelier than a missing comma. */
const TEXT_KEYS = ['name', 'about', 'rule', 'credit'];
/** Blanks between two values, which an operator would have joined into one. */
const BETWEEN_VALUES = /(?<=[\w)"'%])(?<!\b(?:and|or|not))\s+(?!(?:and|or|mm|cm)\b)(?=[-+]?[\w(."'])/g;

interface Token {
  /** A mark such as "{" or ",", or else "plain", "quoted" or "alias". */
  kind: string;
  source: string;
  offset: number;
  /** The bracket that it lies within. A bracket itself lies outside. */
  within?: Token;
}

/** The end of an entry that no comma follows, with its last word. */
interface Gap {
  offset: number;
  after: string;
  doubtful?: boolean;
}

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  const open: Token[] = [];
  let [offset, plain] = [0, false];
  for (const source of new Lexer().lex(text)) {
    const type: string | null = plain ? 'plain' : CST.tokenType(source);
    plain = type === 'scalar';
    if (type === 'flow-error-end') open.length = 0;
    // The lexer's own signals take no room in the text.
    if (plain || type === 'doc-mode' || type === 'flow-error-end') continue;
    if (type === 'flow-map-end' || type === 'flow-seq-end') open.pop();
    const kind = type === 'plain' || type === 'alias' ? type : type?.endsWith('quoted-scalar') ? 'quoted' : source;
    const token = { kind, source, offset, within: open.at(-1) };
    if (!['space', 'newline', 'comment', 'anchor'].includes(String(type))) tokens.push(token);
    if (type === 'flow-map-start' || type === 'flow-seq-start') open.push(token);
    offset += source.length;
  }
  return tokens;
}

const gapIn = ({ source, offset }: Token, length = source.length): Gap => ({
  offset: offset + length,
  after: source.slice(0, length).split(/\s/).at(-1) ?? '',
});

function commaMend(text: string, gaps: readonly Gap[], rank: number): Mend {
  const [{ offset, after }] = gaps;
  const entry = /^[}\]]$/.test(after) ? `the ${after}` : /["']$/.test(after) ? 'the closing quote' : quote(after);
  return {
    offset,
    problem: `a comma is missing after ${entry}.`,
    rank,
    // A comma takes the place of a space, so that what follows it keeps its column.
    mended: () =>
      gaps.reduceRight(
        (rest, gap) => rest.slice(0, gap.offset) + rest.slice(gap.offset).replace(/^( (?!#))?/, ','),
        text,
      ),
  };
}

/** In `{ x: 3 y: 4 }` the lexer takes "3 y" for one word, with a colon on each side. */
function gapBeforeKey(tokens: readonly Token[], k: number, keys: ReadonlySet<string>): Gap[] {
  const last = /\s+([\w.-]+|"[^"]*")$/.exec(tokens[k].source.slice(-LONGEST_ENTRY));
  if (!last) return [];
  const gap = gapIn(tokens[k], tokens[k].source.length - last[0].length);
  const [, key] = last;
  const value = tokens[k + 2];
  const textGoesOn = !TEXT_KEYS.includes(key) && /^[^_<>=*/+ ]+ [^_<>=*/+]+$/.test(value?.source ?? '');
  const isKey = value?.kind !== 'plain' || key.includes('_') || (keys.has(key) && !textGoesOn);
  return [{ ...gap, doubtful: !isKey && TEXT_KEYS.includes(tokens[k - 2]?.source) }];
}

/** The gaps that a parser cannot pass. */
function gapsIn(tokens: readonly Token[]): Gap[] {
  const keys = new Set(tokens.filter((_, k) => tokens[k + 1]?.kind === ':').map(({ source }) => source));
  return tokens.flatMap((token, k) => {
    const [before, next, beyond] = [k - 1, k + 1, k + 2].map((at) => tokens[at]?.kind);
    if (!token.within || ![...VALUES, '}', ']'].includes(token.kind)) return [];
    if (token.kind === 'plain' && before === ':' && next === ':') return gapBeforeKey(tokens, k, keys);
    if (![...VALUES, '{', '['].includes(next)) return [];
    // Between a key and its value, it is a colon that is missing.
    const endsValue = before === ':' || token.kind === '}' || token.kind === ']';
    return token.within.kind === '[' || (endsValue && beyond === ':') ? [gapIn(token)] : [];
  });
}

/** For text that does not parse. Whoever leaves out one comma may leave out the next, so a mend adds those too. */
export function commaMends(text: string): Mend[] {
  const gaps = gapsIn(tokensOf(text)).slice(0, 10 * MOST_GAPS);
  return gaps
    .slice(0, MOST_GAPS)
    .map((gap, k) =>
      commaMend(text, [gap, ...gaps.slice(k + 1).filter(({ doubtful }) => !doubtful)], gap.doubtful ? 5 : -1),
    );
}

/** `[0 12]` is valid YAML: a list of the one text "0 12". */
export function hiddenCommaMends(text: string): HiddenMend[] {
  const tokens = tokensOf(text);
  const lists = new Map<Token, Gap[]>();
  for (const token of tokens) {
    if (token.kind !== 'plain' || token.within?.kind !== '[' || token.source.length > LONGEST_ENTRY) continue;
    const gaps = [...token.source.matchAll(BETWEEN_VALUES)].map(({ index }) => gapIn(token, index));
    if (gaps.length > 0) lists.set(token.within, [...(lists.get(token.within) ?? []), ...gaps].slice(0, MOST_GAPS));
  }
  return [...lists].slice(0, 10 * MOST_GAPS).flatMap(([bracket, gaps]) => {
    const k = tokens.indexOf(bracket);
    const start = tokens[k - 1]?.kind === ':' ? tokens[k - 2] : bracket;
    const end = tokens.slice(k + 1).find(({ within }) => within === bracket.within);
    const reach = [start?.offset ?? 0, end?.offset ?? text.length] as const;
    const choices = gaps.length > 1 ? [gaps, ...gaps.map((gap) => [gap])] : [gaps];
    return choices.map((some) => ({ ...commaMend(text, some, 0), reach }));
  });
}
