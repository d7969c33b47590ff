import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { piecesIn, shareOut } from '../../../src/game/table/box.js';
import { readCollection } from '../../../src/game/table/terrain-file.js';

import { fixture } from '../../support/project.js';

const box = readCollection({ name: 'box.csv', text: readFileSync(fixture('terrain/box.csv'), 'utf8') });

describe('a box that is shared out', () => {
  it.each([1, 3, 8, 100])('gives every piece to one of %i tables, and each kind evenly', (tables) => {
    const shares = shareOut(box, tables);
    expect(shares).toHaveLength(tables);
    for (const { name, kind, count } of box) {
      expect(piecesIn(shares.flat().filter((piece) => piece.name === name))).toBe(count);
      const each = shares.map((share) => piecesIn(share.filter((piece) => piece.kind === kind)));
      expect(Math.max(...each) - Math.min(...each)).toBeLessThanOrEqual(1);
    }
    expect(piecesIn(shares[tables - 1])).toBe(Math.floor(92 / tables));
  });
});
