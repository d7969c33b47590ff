import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratch } from '../support/project.js';

it('the layering check names each import that runs the wrong way, and no other', () => {
  const allowed = {
    'src/bots/plan/a.ts': "import { a } from '../../base/a.js';\nimport { b } from '../b.js';",
    'src/hosts/cli/a.ts': "import { a } from '../node/a.js';",
  };
  const refused = {
    'src/game/b.ts': "import type {\n  A,\n} from '../bots/a.js';",
    'src/render/b.ts': "export * from '../commands/a.js';",
    'src/hosts/node/b.ts': "await import('../cli/a.js');",
    'src/hosts/workbench/b.tsx': "import '../node/a.js';",
    'src/hosts/cli/b.ts': "import { run } from '../../index.js';",
    'src/stray/b.ts': '',
  };
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/layers.mjs')], {
    cwd: scratch({ ...allowed, ...refused }),
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr.match(/^[^:\n]+/gm).sort()).toEqual(Object.keys(refused).sort());
});
