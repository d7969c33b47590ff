// A weapon as a list writes it: `<Bow: 24", Att: 6, Piercing (1)>`, `Slings: 21"` or `Axe x2 (RNG 1, POW 14)`.

/** Each figure is as it was typed, for the army's reader to check. */
export interface WrittenWeapon {
  name: string;
  melee: boolean;
  /** How many of it the unit has. */
  count: number;
  range?: string;
  /** A figure, dice, or a figure for each size of unit, as in [4/6/8]. */
  attacks?: string;
  skill?: string;
  power?: string;
}

const NUMBER = String.raw`\d{0,3}[.,]?\d{1,3}`;
const INCHES = String.raw`\s?(?:["”″]|''|in(?:ch(?:es)?)?\b)`;
const labelled = (labels: string, value: string): RegExp =>
  new RegExp(String.raw`\b(?:${labels})\s?:?\s?(${value})`, 'i');

const STRIKES = labelled(String.raw`p\s?\+\s?s`, String.raw`\d+`);
/** In the order that they are taken out of the text. */
const FIGURES: ['range' | 'attacks' | 'skill' | 'power', RegExp][] = [
  ['power', STRIKES],
  ['power', labelled('pow', String.raw`\d+`)],
  ['attacks', labelled('att?|attacks|rof|shots', String.raw`\[?\d+(?:/\d+)+\]?|\d*d\d+(?:\s?\+\s?\d+)?|\d+`)],
  ['skill', labelled('ra[tv]?', String.raw`\d+\+?`)],
  ['range', labelled('(?:ranged?|rng)(?::? ?sp)?', `${NUMBER}(?:${INCHES})?`)],
  ['range', new RegExp(`(${NUMBER}${INCHES})`, 'i')],
  ['range', /(?<=^[^:,(]*:) ?(\d+) ?(?=,|$)/],
];
const COUNT = /^([2-9]) ?[x×] ?|\s[x×] ?([2-9])$/i;
const LEADS = /[:(,]/;

/** No gun's range is as short, in inches. */
const LONGEST_REACH = 3;

/** As in `Oath: friends within 6" are bolder`, where the inches follow words, and not the name. */
function isSentence(entry: string): boolean {
  return !/^[^:(,]*[:(,] ?(?:(?:ranged?|rng):? ?)?\d/i.test(entry) && entry.split(/\s\p{Ll}/u).length > 3;
}

/** The figures in some text, and that text with a comma in place of each. */
function figuresIn(entry: string): { figures: Partial<WrittenWeapon>; text: string } {
  const figures: Partial<WrittenWeapon> = {};
  let text = entry.replace(/^<|>$/g, '').replace(/\s+/g, ' ');
  for (const [figure, pattern] of FIGURES) {
    if (figures[figure] !== undefined) continue;
    figures[figure] = pattern.exec(text)?.[1];
    text = text.replace(pattern, ',');
  }
  return { figures, text };
}

/** Whether it is only some of a weapon's figures, such as `Att: 10`. */
export function isFigures(entry: string): boolean {
  return !entry.startsWith('<') && /^[\s,.]*$/.test(figuresIn(entry).text);
}

/** With the text of its own rules. Outside pointed brackets, only a range or a P+S marks a weapon. */
export function readWeapon(entry: string): { weapon: WrittenWeapon; rules: string } | undefined {
  const { figures, text } = figuresIn(entry);
  const inches = Number.parseFloat(figures.range?.replace(',', '.') ?? '');
  const melee =
    STRIKES.test(entry) || (figures.power !== undefined && (inches <= LONGEST_REACH || /\bmat\b/i.test(entry)));
  const ranged = figures.range !== undefined && (figures.power !== undefined || !isSentence(entry));
  if (!entry.startsWith('<') && !melee && !ranged) return undefined;
  const [label] = text.split(LEADS);
  const rest = text.slice(label.length).trim();
  const [, before, after] = COUNT.exec(label.trim()) ?? [];
  return {
    weapon: { ...figures, name: label.trim().replace(COUNT, '') || entry, melee, count: Number(before ?? after ?? 1) },
    rules: rest.startsWith('(') ? rest.replace(/^\(|\)$/g, '') : rest.replace(/^:/, ''),
  };
}
