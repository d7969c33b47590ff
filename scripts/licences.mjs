import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function licenceOf(folder) {
  const { name, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `${license} licence, by ${author?.name ?? author}.`;
  return `${name}\n\n${text.trim()}`;
}

/** A library's licence goes wherever its code does. `metafiles` are esbuild's, with paths from `root`. */
export function licencesIn(root, metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)))
    .flatMap((path) => /^(?!\(disabled\)).*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return ['.', ...new Set(folders.sort())].map((folder) => licenceOf(join(root, folder))).join('\n\n\n');
}
