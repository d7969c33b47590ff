import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { rewritten } from '../../../src/base/input/rewrite.js';
import { catalogue } from '../../../src/hosts/node/files.js';

describe('a text that is rewritten', () => {
  it.each([
    ['renames a key', 'z:\n  a: 1 # one\n  b: 2\n', { z: { 'x: y': 1, b: 2 } }, 'z:\n  "x: y": 1 # one\n  b: 2\n'],
    ['drops a line', 'z:\n  # both\n  a: 1 # one\n  b: 2 # two\n', { z: { b: 2 } }, 'z:\n  # both\n  b: 2 # two\n'],
    ['drops a section', 'a: 1\n\nb:\n  c: 1\n\nd: 2\n', { a: 1, d: 2 }, 'a: 1\n\nd: 2\n'],
    ['adds a section', 'a: 1\n\nd: 2\n', { a: 1, b: { c: [1] }, d: 2 }, 'a: 1\n\nb:\n  c: [1]\n\nd: 2\n'],
    ['edits between brackets', 'z: { a: 1, b: 2 } # z\n', { z: { b: 2, c: 'p, q' } }, 'z: { b: 2, c: "p, q" } # z\n'],
    ['drops the right item', '- { a: 1 } # one\n- { bb: 2 } # two\n', [{ bb: 3 }], '- { bb: 3 } # two\n'],
    ['drops the key after a dash', '- a: 1\n  b: 2 # two\n', [{ b: 2 }], '- b: 2 # two\n'],
    ['puts an item between two', '- a # one\n- b # two\n', ['a', 'new', 'b'], '- a # one\n- new\n- b # two\n'],
    ['writes out an alias that loses its anchor', 'a: &x [1]\nb: *x\n', { b: [1] }, 'b: [1]\n'],
    ['keeps an alias that changes with its anchor', 'a: &x [1]\nb: *x\n', { a: [2], b: [2] }, 'a: &x [2]\nb: *x\n'],
    ['parts an alias from its anchor', 'a: &x [1]\nb: *x\n', { a: [2], b: [1] }, 'a: &x [2]\nb: [1]\n'],
  ])('%s', (_, text, value, result) => expect(rewritten(text, value)).toBe(result));

  it('says just what is wanted, whatever is changed in our scenarios', () => {
    const ids = ['control', 'kill-zone', 'push', 'plunder', 'anarchy', 'supply-drop', 'reconnaissance'];
    const placesIn = (value) =>
      value instanceof Object ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]) : [];
    const values = fc.constantFrom(undefined, 7, 'a: b', '', [], { p: [1, { q: '#' }] }, ['x', 'y']);
    const changes = fc.array(fc.tuple(fc.nat(), fc.boolean(), values), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(fc.constantFrom(...ids), changes, (id, some) => {
        const { text } = catalogue().scenario(id);
        const wanted = JSON.parse(JSON.stringify(parse(text)));
        for (const [k, adds, value] of some) {
          const places = placesIn(wanted);
          const [parent, key] = places[k % places.length];
          const copy = structuredClone(value);
          if (Array.isArray(parent)) parent.splice(Number(key), adds ? 0 : 1, ...(value === undefined ? [] : [copy]));
          else parent[adds ? `${key} 2` : key] = copy;
        }
        expect(parse(rewritten(text, wanted))).toEqual(wanted);
      }),
      { numRuns: 30, seed: 1 },
    );
  });
});
