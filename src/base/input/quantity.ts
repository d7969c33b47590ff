const PER_INCH: Readonly<Record<string, number>> = { mm: 25.4, cm: 2.54 };
const INCHES_IN: Readonly<Record<string, number>> = { ft: 12, feet: 12, foot: 12, "'": 12, '′': 12, '’': 12 };

/** The units that may follow a length, as the body of a regular expression. */
export const UNITS = `mm|cm|ft|feet|foot|inches|inch|in|''|["”″'′’]`;
const LENGTH = new RegExp(`^(.*?)\\s*(${UNITS})\\.?$`, 'i');
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?\d{1,3}([ '’_]\d{3})+([.,]\d+)?$/;

/** Whether text such as "1,250" could be either a thousand and more, or one and a bit. */
export function ambiguous(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2},\d{3}(?!\d|[.,]\d)/.test(text.trim());
}

/** A number as people type it, with a decimal point or comma. NaN if it is none, or is ambiguous. */
export function parseNumber(typed: string): number {
  let text = typed.trim().replace(/\s/g, ' ').replace(/^[−–]/, '-');
  if (text.length > 40 || ambiguous(text)) return Number.NaN;
  if (GROUPED.test(text)) text = text.replace(/[ '’_]/g, '');
  text = text.replace(',', '.');
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) : Number.NaN;
}

export function toInches(value: number, unit: string): number {
  const name = unit.toLowerCase();
  return (value * (INCHES_IN[name] ?? 1)) / (PER_INCH[name] ?? 1);
}

/** A length in inches, from text such as 12, 12", 100mm or 2 ft. NaN if it is none. */
export function parseLength(text: string, bareUnit = 'in'): number {
  if (text.length > 60) return Number.NaN;
  const match = LENGTH.exec(text.trim());
  return match ? toInches(parseNumber(match[1]), match[2]) : toInches(parseNumber(text), bareUnit);
}

/** A number with no more than so many decimals, and no trailing zeros. */
export function trimmed(value: number, decimals = 2): string {
  return String(Number(value.toFixed(decimals)));
}

const COUNT_IN_NAME =
  /^(\d{1,4}) ?(?:[xX×]\s+(?!\d)|[x×](?=\p{Lu}))|(?<!\d)\s\(?(?:[x×] ?(\d{1,4})|(\d{1,4}) ?[x×])\)?$/u;

/** A name without its count, as in "2x Spearmen" or "Spearmen x2", and that count if it has one. */
export function countInName(typed: string): { name: string; count?: number } {
  const count = COUNT_IN_NAME.exec(typed)?.slice(1).find(Boolean);
  return { name: typed.replace(COUNT_IN_NAME, ''), count: count === undefined ? undefined : Number(count) };
}
