import { armyWords } from '../../render/text/army.js';
import { plural } from '../../render/text/figures.js';
import { columns, wrap } from '../../render/text/terminal.js';
import type { ExitStatus, Host } from '../common/command.js';
import type { Files } from '../common/files.js';
import { packPathIn, scenarioPaths } from '../common/folders.js';
import type { Checked } from '../common/options.js';
import { readingOnce } from '../common/read-once.js';
import type { OPTIONS } from './command.js';
import { type Validation, validateFile } from './validation.js';

/** A folder stands for its pack's file and its scenarios. */
function pathsFor(files: Files, path: string): string[] {
  const held = scenarioPaths(files, path);
  return held ? [packPathIn(files, path) ?? [], held].flat() : [path];
}

export function result({ files: paths, system }: Checked<typeof OPTIONS>, given: Files): Validation[] {
  const files = readingOnce(given);
  return paths.flatMap((path) => pathsFor(files, path)).map((path) => validateFile(files, path, system));
}

export async function perform(options: Checked<typeof OPTIONS>, host: Host): Promise<ExitStatus> {
  const validations = result(options, host);
  for (const validation of validations) {
    const { file, kind, errors, warnings, army, reading } = validation;
    if (options.json) {
      host.print(JSON.stringify(validation));
      continue;
    }
    for (const message of [...errors, ...warnings.map((warning) => `Warning: ${warning}`)]) host.warn(message);
    const counts = [
      errors.length > 0 ? plural(errors.length, 'error') : 'valid',
      ...(warnings.length > 0 ? [plural(warnings.length, 'warning')] : []),
    ];
    host.print(`${file}: ${kind}: ${counts.join(', ')}.`);
    if (reading) host.print(wrap(reading));
    if (army) host.print(`${wrap(armyWords('It', army))}\n\n${columns(army.table)}`);
  }
  return validations.some(({ errors }) => errors.length > 0) ? 'badInput' : 'done';
}
