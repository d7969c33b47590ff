// Makes dist/bin from dist/hosts/cli, the worker thread and the reader of workbooks.
// Loading some hundreds of small modules would be most of a small command's time.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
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
const outside = Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !INLINED.includes(name));

// esbuild would turn each module's constants into variables, which V8 cannot fold. Battles are then 6% slower.
const bundle = (name, entry) =>
  build({
    cwd: root,
    input: { [name]: entry },
    platform: 'node',
    external: (id) => outside.some((library) => id === library || id.startsWith(`${library}/`)),
    resolve: {
      // Without Node's own conditions, `yaml` gives its ES modules.
      conditionNames: ['import', 'default'],
      mainFields: ['module', 'main'],
    },
    output: {
      dir: join(root, 'dist/bin'),
      comments: false,
      // The same library, in one file.
      paths: { linkedom: 'linkedom/worker' },
    },
  });
const bundles = await Promise.all([
  bundle('evenground', 'dist/hosts/cli/bin.js'),
  bundle('worker', 'dist/hosts/node/workers/thread.js'),
  bundle('workbook', 'dist/hosts/node/workbook-process.js'),
]);
const modules = bundles.flatMap(({ output }) => output.flatMap(({ moduleIds }) => moduleIds));
writeFileSync(join(root, 'dist/bin/LICENCES.txt'), `${licencesIn(root, modules)}\n`);
