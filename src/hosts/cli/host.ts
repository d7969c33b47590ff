import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../../commands/common/command.js';
import { telling } from '../../commands/common/passed-over.js';
import { writeAll } from '../node/disk.js';
import { Inputs } from '../node/guards/inputs.js';
import { writePage } from '../node/guards/pages.js';
import { print, type Terminal, warn } from './terminal.js';

export interface TerminalHost extends Host {
  terminal: Terminal;
}

export function terminalHost(terminal: Terminal): TerminalHost {
  const inputs = new Inputs();
  const host: TerminalHost = {
    ...inputs.files,
    terminal,
    print: (text) => print(terminal, text),
    warn: (text) => warn(terminal, text),
    onTerminal: Boolean(terminal.stdout.isTTY),
    exists: existsSync,
    async writePage(path, markup) {
      inputs.checkNotRead(path);
      await writePage(path, markup, host.warn);
    },
    async write(folder, files) {
      for (const name of Object.keys(files)) inputs.checkNotRead(join(folder, name));
      await writeAll(folder, files);
    },
  };
  return telling(host, host.warn);
}
