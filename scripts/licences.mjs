import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

function licenceOf(folder) {
  const { name, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `${license} licence, by ${author?.name ?? author}.`;
  return `${name}\n\n${text.trim()}`;
}

/** A library's licence goes wherever its code does. `modules` are the paths of the files in a bundle. */
export function licencesIn(root, modules) {
  const folders = modules
    .map((path) => path.replaceAll('\\', '/'))
    .flatMap((path) => /^(?!\(disabled\)).*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return ['.', ...new Set(folders.sort())].map((folder) => licenceOf(resolve(root, folder))).join('\n\n\n');
}
