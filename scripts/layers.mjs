// Checks that imports in src/ run one way, and that no command imports another.
// Biome keeps Node and the clock out of the layers that may not have them.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

/** Each layer may import from the one that it stands on, and from all that that one may. */
const STANDS_ON = {
  base: undefined,
  migrations: 'base',
  rules: 'migrations',
  game: 'rules',
  bots: 'game',
  sim: 'bots',
  render: 'sim',
  commands: 'render',
  'hosts/workbench': 'commands',
  'hosts/node': 'commands',
  'hosts/cli': 'hosts/node',
  'index.ts': 'hosts/node',
};
const layerOf = (path) => Object.keys(STANDS_ON).find((layer) => `${path}/`.startsWith(`${layer}/`));
const allowedIn = (layer) => (layer ? [layer, ...allowedIn(STANDS_ON[layer])] : []);
/** The folder of src/commands that a path lies in: a command's, or common. all.ts lies in none. */
const commandFolderOf = (path) => /^commands\/([^/]+)\//.exec(path)?.[1];

/** What a file should have imported from, if it may not import this. */
function expectedOf(path, target) {
  const allowed = allowedIn(layerOf(path));
  if (!allowed.includes(layerOf(target))) return allowed;
  const folder = commandFolderOf(path);
  if (!folder || layerOf(target) !== 'commands' || [folder, 'common'].includes(commandFolderOf(target)))
    return undefined;
  return [...new Set([`commands/${folder}`, 'commands/common', ...allowed.slice(1)])];
}

function faultsIn(path) {
  if (!layerOf(path)) return [`src/${path}: found a file in no layer, expected it in the table of scripts/layers.mjs.`];
  return [...readFileSync(`src/${path}`, 'utf8').matchAll(/\b(?:from |import |import\(\s*)['"`](\.[^'"`]*)/g)]
    .map(([, target]) => posix.join(path, '..', target))
    .flatMap((target) => {
      const expected = expectedOf(path, target);
      return expected ? `src/${path}: found an import of ${target}, expected one from ${expected.join(', ')}.` : [];
    });
}

const faults = readdirSync('src', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((path) => faultsIn(path.replaceAll(sep, '/')));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
