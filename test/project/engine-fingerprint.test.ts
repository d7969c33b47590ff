import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { engineFingerprint } from '../../scripts/engine-fingerprint.mjs';
import { ROOT, scratch } from '../support/project.js';

it("the engine's fingerprint follows the code that plays, not its folder, comments, line endings or reports", async () => {
  const folder = scratch();
  for (const name of ['src', 'package.json', 'package-lock.json', 'tsconfig.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true, filter: (path) => !path.endsWith('hosts') });
  const edit = (name, change) => {
    const path = join(folder, 'src', name);
    writeFileSync(path, change(readFileSync(path, 'utf8')));
  };
  const built = JSON.parse(readFileSync(join(ROOT, 'dist/engine.json'), 'utf8'));
  for (const name of readdirSync(join(folder, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts')))
    edit(name, (text) => `${text}// A remark.\n`.replace(/\r?\n/g, '\r\n'));
  edit('render/csv.ts', (text) => `${text}globalThis.changed = 1;`);
  expect(await engineFingerprint(folder)).toBe(built);
  edit('bots/steady.ts', (text) => `${text}globalThis.changed = 1;`);
  expect(await engineFingerprint(folder)).not.toBe(built);
});
