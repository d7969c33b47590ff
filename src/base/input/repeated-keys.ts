// The keys that a group has twice. The library's own test for these takes time as the square of the keys.
import { isScalar, visit, type Document as Yaml } from 'yaml';
import { quote } from './error.js';

export function repeatedKeys(yaml: Yaml): { offset: number; problem: string }[] {
  const found: ReturnType<typeof repeatedKeys> = [];
  visit(yaml, {
    Map(place, map, above) {
      const keys = map.items.flatMap(({ key }) => (isScalar(key) ? [key] : []));
      const seen = new Set<string>();
      const again = keys.filter(({ value }) => seen.size === seen.add(String(value)).size);
      if (again.length === 0) return;
      // With no dash at all to go by, a list of groups looks like a group whose keys come round again.
      const comesRound = above.length > 1 && again.length > 1 && again[0].value === keys[0].value;
      const hint = !map.flow && (typeof place === 'number' || comesRound);
      found.push({
        offset: again[0].range?.[0] ?? 0,
        problem: `found the key ${quote(String(again[0].value))} twice, expected it once.${hint ? ' If these are items of a list, start each with a dash.' : ''}`,
      });
    },
  });
  return found;
}
