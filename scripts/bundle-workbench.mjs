// Makes dist/workbench.html: the page, its workers and the built-in scenarios in one file.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { REPORT_STYLE } from '../dist/report/html.js';
import { page } from '../dist/report/page.js';
import { REPLAY_SCRIPT, REPLAY_STYLE } from '../dist/report/replay.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), 'utf8').replaceAll('\r\n', '\n');
const packages = new Set();

async function bundle(entry, constants = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`src/workbench/${entry}`],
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
  for (const path of Object.keys(Object.values(metafile.outputs)[0].inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    if (folder && !path.startsWith('(disabled)')) packages.add(folder);
  }
  return outputFiles[0].text;
}

/** A library's licence goes wherever its code does. */
function licenceOf(folder) {
  const { name, license, author } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(join(root, folder)).find((one) => /^licen[cs]e/i.test(one));
  return `${name}\n\n${file ? read(folder, file).trim() : `${license} licence, by ${author?.name ?? author}.`}`;
}

const shelf = readdirSync(join(root, 'scenarios'), { recursive: true })
  .filter((path) => /\.(yaml|csv)$/.test(path))
  .map((path) => [path.replaceAll(sep, '/'), read('scenarios', path)]);
const main = await bundle('main.tsx', {
  BUILT: {
    version: JSON.parse(read('package.json')).version,
    shelf: Object.fromEntries(shelf),
    worker: await bundle('worker.ts'),
  },
});
const script = (REPLAY_SCRIPT + main).replaceAll('<!--', '\\x3c!--');
const licences = [`Evenground\n\n${read('LICENSE').trim()}`, ...[...packages].sort().map(licenceOf)];
const html = page(
  'Evenground workbench',
  REPLAY_STYLE + REPORT_STYLE + read('src/workbench/style.css'),
  '<noscript>The workbench needs JavaScript.</noscript><div id="workbench"></div>',
  script,
  // Only this very script may run, whatever a link or a file manages to put in the page.
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'; worker-src blob:`,
);
writeFileSync(join(root, 'dist/workbench.html'), `${html}<!--\n${licences.join('\n\n\n').replace(/--+/g, '-')}\n-->\n`);
