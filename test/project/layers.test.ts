import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratch } from '../support/project.js';

function expectOnlyRefused(allowed, refused) {
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/layers.mjs')], {
    cwd: scratch({ ...allowed, ...refused }),
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr.match(/^[^:\n]+/gm).sort()).toEqual(Object.keys(refused).sort());
}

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
  expectOnlyRefused(allowed, refused);
});

it('the layering check lets no command import another, even by way of common or the list of them all', () => {
  const allowed = {
    'src/commands/all.ts': "import { run } from './run/command.js';",
    'src/commands/run/a.ts': "import './b.js';\nimport '../common/deep/a.js';\nimport '../../render/a.js';",
    'src/commands/common/deep/a.ts': "import '../a.js';",
    'src/hosts/workbench/a.ts': "import '../../commands/run/a.js';",
  };
  const refused = {
    'src/commands/tune/b.ts': "import type { A } from '../sweep/a.js';",
    'src/commands/audit/b.ts': "export { a } from '../compare/a.js';",
    'src/commands/common/b.ts': "await import('../run/a.js');",
    'src/commands/plan/b.ts': "import { COMMANDS } from '../all.js';",
  };
  expectOnlyRefused(allowed, refused);
});
