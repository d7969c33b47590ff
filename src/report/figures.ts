// Figures in words, with no more digits than their intervals have earned.

export interface Figure {
  value: number;
  lo: number;
  hi: number;
}

/** A row's figure with its interval. */
export function figureOf<Row extends object>(row: Row, name: keyof Row & string): Figure {
  const read = (key: string): number => Number(row[key as keyof Row]);
  return { value: read(name), lo: read(`${name}_lo`), hi: read(`${name}_hi`) };
}

export function thousands(count: number): string {
  return count.toLocaleString('en-US');
}

export function plural(count: number, noun: string): string {
  return `${thousands(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function withError({ value, lo, hi }: Figure, scale: number, unit: string): string {
  const error = scale * Math.max(value - lo, hi - value);
  const decimals = Math.max(0, Math.min(4, Math.ceil(-Math.log10(error / 0.95))));
  const digits = (figure: number): string => (scale * figure).toFixed(decimals).replace(/^-(?=[0.]*$)/, '');
  // Near 0% or 100% an interval is lopsided, and a ± would hide that.
  const lopsided = Math.min(value - lo, hi - value) * scale < error / 2;
  return lopsided
    ? `${digits(value)}${unit} (${digits(lo)}–${digits(hi)})`
    : `${digits(value)}${unit} ±${error.toFixed(decimals)}`;
}

export function percent(figure: Figure): string {
  return withError(figure, 100, '%');
}

export function amount(figure: Figure): string {
  return withError(figure, 1, '');
}
