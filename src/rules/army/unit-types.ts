// The game's own types of unit, such as `Lrg Inf` or `Hero (Cav)`, and what a system says follows from them.
import * as z from 'zod';
import { keys } from '../../base/input/check.js';
import { parseLength } from '../../base/input/quantity.js';
import { plain } from '../../base/input/text.js';

/** The sides in text such as "100x40mm", each with the unit. One figure is a square's. */
export function sidesIn(text: string): [width: string, depth: string] {
  const [, width = text, depth = text] = /^([^x×*]+)[x×*]([^x×*]+)$/i.exec(text) ?? [];
  const unit = /\d\s*$/.test(width) ? depth.replace(/^[\d\s.,]+/, '') : '';
  return [width.trim() + unit, depth.trim()];
}

export function inchesIn(text: string): [width: number, depth: number] {
  const [width, depth] = sidesIn(text);
  return [parseLength(width), parseLength(depth)];
}

const name = z.string().min(1).max(80);
const rectangle = name.refine(
  (text) => inchesIn(text).every((side) => side >= 0.1 && side <= 18),
  'expected a width and a depth of up to 18 inches, such as 100x40mm.',
);

export const unitTypesSchema = z.record(
  name,
  keys({
    /** Other ways that lists write its name. */
    also: z.array(name).optional(),
    /** One model's. */
    base: rectangle.optional(),
    /** A whole unit's footprint, by the word for its size. */
    sizes: z.record(name, rectangle).optional(),
    /** Rules that it has without a list's saying so. */
    special: z.string().max(200).optional(),
    role: name.optional(),
  }),
);

export type UnitTypes = z.infer<typeof unitTypesSchema>;
export type UnitType = UnitTypes[string];

/** The type that a cell names. Of two, as in `Hero (Cav)`, the second is meant, as a single model. */
export function findType(types: UnitTypes = {}, cell: string): UnitType | undefined {
  const named = (text: string): UnitType | undefined =>
    Object.entries(types).find(([key, { also = [] }]) =>
      [key, ...also].some((one) => [plain(text), plain(text).replace(/s$/, '')].includes(plain(one))),
    )?.[1];
  const sizes = Object.values(types).flatMap((type) => Object.keys(type.sizes ?? {}).map(plain));
  // A cell may give the size too, as in "Infantry Regiment (20)".
  const text = cell.replace(/[\p{L}\p{N}]+/gu, (word) =>
    sizes.includes(plain(word)) || /^\d+$/.test(word) ? '' : word,
  );
  const [, first = '', second = ''] = /^([^([/-]+)[([/-](.+)$/.exec(text) ?? [];
  const single = named(first) && named(second);
  return named(cell) ?? named(text) ?? (single && { ...single, sizes: undefined });
}

/** The size of a unit that is a single model. No size has this name. */
export const ONE_MODEL = '';

/** How many models stand in a unit of this size. NaN if the type has no base. */
export function modelsIn({ base, sizes = {} }: UnitType, size: string): number {
  const area = (sides = ''): number => inchesIn(sides).reduce((p, q) => p * q);
  return size === ONE_MODEL ? 1 : Math.round(area(sizes[size]) / area(base));
}

/** The size whose number of models is all of the text, or stands in its round brackets. */
export function sizeCounted(type: UnitType, text: string): string | undefined {
  const [, alone, bracketed] = /^\(?(\d+)\)?$|\((\d+)\)/.exec(text) ?? [];
  // "Spearmen (1)" is the first of several.
  const sizes = [...Object.keys(type.sizes ?? {}), ...(alone && type.base ? [ONE_MODEL] : [])];
  return sizes.find((size) => modelsIn(type, size) === Number(alone ?? bracketed));
}

/** The last size that the text names. */
export function sizeNamed({ sizes = {} }: UnitType, text: string): string | undefined {
  const words = (text.match(/\p{L}+/gu) ?? []).map((word) => plain(word).replace(/s$/, ''));
  return words.flatMap((word) => Object.keys(sizes).filter((size) => plain(size).replace(/s$/, '') === word)).at(-1);
}
