// Makes dist/bin from dist/hosts/cli, the worker thread and the reader of workbooks.
// Loading some hundreds of small modules would be most of a small command's time.
import { readFileSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licencesIn } from './licences.mjs';

/** The libraries that most commands load, and that come in many files or of which little is used. */
const INLINED = [
  '@observablehq/plot',
  'yaml',
  'zod',
  'fflate',
  'hucre',
  '@rgrove/parse-xml',
  'chardet',
  'cli-table3',
  'commander',
  'csv-parse',
  'csv-stringify',
  'fastest-levenshtein',
  'jsep',
  'seedrandom',
  'simple-statistics',
];

const root = fileURLToPath(new URL('..', import.meta.url));
const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const common = {
  absWorkingDir: root,
  outdir: 'dist/bin',
  bundle: true,
  format: 'esm',
  target: 'node20',
  metafile: true,
  // Without Node's own conditions, `yaml` gives its ES modules.
  platform: 'neutral',
  mainFields: ['module', 'main'],
  // The same library, in one file.
  alias: { linkedom: 'linkedom/worker' },
  // The CommonJS libraries ask for Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule;' },
  external: [
    'node:*',
    ...builtinModules,
    ...Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !INLINED.includes(name)),
  ],
};
const bundles = await Promise.all([
  build({ ...common, entryPoints: { evenground: 'dist/hosts/cli/bin.js' }, splitting: true }),
  build({ ...common, entryPoints: { worker: 'dist/hosts/node/workers/thread.js' } }),
  build({ ...common, entryPoints: { workbook: 'dist/hosts/node/workbook-process.js' } }),
]);
const metafiles = bundles.map(({ metafile }) => metafile);
writeFileSync(join(root, 'dist/bin/LICENCES.txt'), `${licencesIn(root, metafiles)}\n`);
