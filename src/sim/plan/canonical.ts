import { isGroup } from '../../rules/system/system-file.js';

/** JSON in which the order of keys makes no difference. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, one) =>
    isGroup(one) ? Object.fromEntries(Object.entries(one).sort(([p], [q]) => (p < q ? -1 : 1))) : one,
  );
