import { Shape } from '../base/geometry/shape.js';

interface Copyable {
  copy(from: unknown): unknown;
}

const isColumn = (value: unknown): value is Float64Array => ArrayBuffer.isView(value);

const isCopyable = (value: unknown): value is Copyable => typeof (value as Copyable | undefined)?.copy === 'function';

/**
 * Makes one piece of state equal to another of its class, whatever fields that class has. Typed arrays, lists and parts
 * with a `copy` of their own are copied. Anything else is shared, so it must never be changed in place.
 */
export function copyFields<State extends object>(into: State, from: State): void {
  const fields = into as Record<string, unknown>;
  for (const [name, value] of Object.entries(from)) {
    if (isColumn(value)) {
      const column = fields[name] as Float64Array;
      if (column.length < value.length) fields[name] = value.slice();
      else column.set(value);
    } else if (Array.isArray(value)) fields[name] = value.map((item) => (item instanceof Shape ? item.clone() : item));
    else if (isCopyable(value)) (fields[name] as Copyable).copy(value);
    else fields[name] = value;
  }
}

/** Gives each typed array of a piece of state room for so many pieces. It replaces them, so none may be kept elsewhere. */
export function growColumns(state: object, count: number): void {
  const fields = state as Record<string, unknown>;
  for (const [name, column] of Object.entries(state)) {
    if (!isColumn(column) || column.length >= count) continue;
    const longer = new (column.constructor as Float64ArrayConstructor)(Math.max(count, 2 * column.length));
    longer.set(column);
    fields[name] = longer;
  }
}
