import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { engineFingerprint } from '../../scripts/engine-fingerprint.mjs';
import { ROOT, scratch } from '../support/project.js';

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

it("the engine's fingerprint follows the code that plays, not its folder, comments, line endings or reports", async () => {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts') && !/^(commands|hosts)/.test(name))
    .map((name) => [join('src', name), `${read('src', name)}// A remark.\n`.replace(/\r?\n/g, '\r\n')]);
  const settings = ['package.json', 'package-lock.json', 'tsconfig.json'].map((name) => [name, read(name)]);
  const folder = scratch(Object.fromEntries([...sources, ...settings]));
  const built = JSON.parse(read('dist/engine.json'));
  appendFileSync(join(folder, 'src/render/csv.ts'), 'globalThis.changed = 1;');
  expect(await engineFingerprint(folder)).toBe(built);
  appendFileSync(join(folder, 'src/bots/steady.ts'), 'globalThis.changed = 1;');
  expect(await engineFingerprint(folder)).not.toBe(built);
});
