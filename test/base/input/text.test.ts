import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { decode } from '../../../src/base/input/text.js';
import { ROOT } from '../../support/project.js';

it.each([
  ['a few bytes', Buffer.from([0x89, 0x50, 0, 0, 0, 1]), 'found binary data'],
  ['a packed file', gzipSync(readFileSync(join(ROOT, 'bench/army.csv'))), 'found binary data'],
  ['ISO-2022-JP', Buffer.from('name\n\x1b$BAd\x1b(B\n\x1b$B5]\x1b(B\n\x1b$B5]\x1b(B\n'), 'Save it as UTF-8'],
])('refuses %s', (_, bytes, message) => {
  expect(() => decode('army.csv', bytes)).toThrow(message);
});
