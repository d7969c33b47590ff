import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import open from 'open';
import type { ExitStatus, Host } from '../../commands/common/command.js';
import type { Checked } from '../../commands/common/options.js';
import { ROOT } from '../node/package.js';
import { WORKBENCH } from './own-commands.js';

export async function perform({ out, open: opening }: Checked<typeof WORKBENCH>, host: Host): Promise<ExitStatus> {
  const page = readFileSync(join(ROOT, 'dist/workbench.html'), 'utf8');
  await (out === WORKBENCH.out.preset
    ? host.writePage(out, page)
    : host.write(dirname(out), { [basename(out)]: page }));
  host.print(`The workbench is in ${out}. Open it in any browser, or put it on any web host.`);
  // A machine with no browser still has the file, and has been told where.
  if (opening) await open(pathToFileURL(resolve(out)).href).catch(() => {});
  return 'done';
}
