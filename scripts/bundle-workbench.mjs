// Makes dist/workbench.html: the page, its workers and the built-in scenarios in one file.
import { createHash } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_STYLE } from '../dist/render/html/html.js';
import { page } from '../dist/render/html/page.js';
import { REPLAY_SCRIPT, REPLAY_STYLE } from '../dist/render/html/replay-controls.js';
import { licencesIn } from './licences.mjs';
import { read, root, scriptFrom } from './workbench-script.mjs';

const { text: main, modules } = await scriptFrom('src/hosts/workbench/main.tsx');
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
  `${html}<!--\n${licencesIn(root, modules).replace(/--+/g, '-')}\n-->\n`,
);
