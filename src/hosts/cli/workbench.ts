import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import open from 'open';
import type { ExitStatus, Host } from '../../commands/common/command.js';
import type { Checked } from '../../commands/common/options.js';
import { writeAll } from '../node/disk.js';
import { checkOwn } from '../node/guards/ownership.js';
import { ROOT } from '../node/package.js';
import { WORKBENCH } from './own-commands.js';

export async function perform({ out, open: opening }: Checked<typeof WORKBENCH>, host: Host): Promise<ExitStatus> {
  if (out === WORKBENCH.out.preset) checkOwn(out);
  await writeAll(dirname(out), { [basename(out)]: readFileSync(join(ROOT, 'dist/workbench.html'), 'utf8') });
  host.print(`The workbench is in ${out}. Open it in any browser, or put it on any web host.`);
  // A machine with no browser still has the file, and has been told where.
  if (opening) await open(pathToFileURL(resolve(out)).href).catch(() => {});
  return 'done';
}
