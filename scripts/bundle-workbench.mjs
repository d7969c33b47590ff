// Makes dist/workbench.html: the page, its workers and the built-in scenarios in one file.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { builtInTexts, catalogue } from '../dist/hosts/node/files.js';
import { REPORT_STYLE } from '../dist/render/html/html.js';
import { page } from '../dist/render/html/page.js';
import { REPLAY_SCRIPT, REPLAY_STYLE } from '../dist/render/html/replay-controls.js';
import { licencesIn } from './licences.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), 'utf8').replaceAll('\r\n', '\n');
const metafiles = [];

async function bundle(entry, constants = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`src/hosts/workbench/${entry}`],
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
  metafiles.push(metafile);
  return outputFiles[0].text;
}

const main = await bundle('main.tsx', {
  BUILT: {
    version: JSON.parse(read('package.json')).version,
    engine: read('dist/engine.json'),
    builtIn: builtInTexts(),
    digest: JSON.stringify(catalogue().digest()),
    worker: await bundle('play/worker.ts'),
  },
});
const script = (REPLAY_SCRIPT + main).replaceAll('<!--', '\\x3c!--');
const styles = readdirSync(join(root, 'src/hosts/workbench/styles')).map((name) => `styles/${name}`);
const html = page(
  'Evenground workbench',
  REPLAY_STYLE +
    REPORT_STYLE +
    ['style.css', ...styles.sort()].map((path) => read('src/hosts/workbench', path)).join(''),
  '<noscript>The workbench needs JavaScript.</noscript><div id="workbench"></div>',
  script,
  // Only this very script may run, whatever a link or a file manages to put in the page.
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'; worker-src blob:`,
);
writeFileSync(
  join(root, 'dist/workbench.html'),
  `${html}<!--\n${licencesIn(root, metafiles).replace(/--+/g, '-')}\n-->\n`,
);
