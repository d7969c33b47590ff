export type Group = Record<string, unknown>;

/**
 * A copy in which each group of keys at the path is changed. `*` stands for every key or item. The data is not yet
 * checked, so whatever has another shape is left as it is, for the schema to refuse.
 */
export function changedAt(found: unknown, path: readonly string[], change: (group: Group) => unknown): unknown {
  if (typeof found !== 'object' || found === null) return found;
  const [step, ...rest] = path;
  if (Array.isArray(found)) return step === '*' ? found.map((item) => changedAt(item, rest, change)) : found;
  if (step === undefined) return change(found as Group);
  return Object.fromEntries(
    Object.entries(found).map(([key, value]) => [
      key,
      step === '*' || step === key ? changedAt(value, rest, change) : value,
    ]),
  );
}
