import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { evenground, ROOT, scratch } from '../../support/project.js';

it('the twelve scenarios give the bytes of reports/baseline; "npm run baseline" renews them after a change that is meant', async () => {
  const cwd = scratch();
  const kept = (folder) =>
    Object.fromEntries(
      readdirSync(folder)
        .filter((name) => name !== 'report.html')
        .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
    );
  expect((await evenground('run --games 200', cwd)).status).toBe(0);
  expect(kept(join(cwd, 'reports/latest'))).toEqual(kept(join(ROOT, 'reports/baseline')));
});
