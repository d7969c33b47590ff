// Bundles a script for the browser, with the workers and the built-in scenarios in it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { builtInTexts, catalogue } from '../dist/hosts/node/files.js';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const read = (...path) => readFileSync(join(root, ...path), 'utf8').replaceAll('\r\n', '\n');

async function bundle(entry, constants = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: 'es2022',
    legalComments: 'none',
    write: false,
    metafile: true,
    alias: {
      'csv-parse/sync': 'csv-parse/browser/esm/sync',
      'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
    },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return {
    text: outputFiles[0].text,
    modules: Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  };
}

/** `modules` are the files that went into it. */
export async function scriptFrom(entry) {
  const worker = await bundle('src/hosts/workbench/play/worker.ts');
  const main = await bundle(entry, {
    BUILT: {
      version: JSON.parse(read('package.json')).version,
      engine: read('dist/engine.json'),
      builtIn: builtInTexts(),
      digest: JSON.stringify(catalogue().digest()),
      worker: worker.text,
    },
  });
  return { text: main.text, modules: [...worker.modules, ...main.modules] };
}
