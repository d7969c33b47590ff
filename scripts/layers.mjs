// Checks that imports in src/ run one way. Biome keeps Node and the clock out of the layers that may not have them.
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

function faultsIn(path) {
  const layer = layerOf(path);
  if (!layer) return [`src/${path}: found a file in no layer, expected it in the table of scripts/layers.mjs.`];
  const allowed = allowedIn(layer);
  return [...readFileSync(`src/${path}`, 'utf8').matchAll(/\b(?:from |import |import\(\s*)['"`](\.[^'"`]*)/g)]
    .map(([, target]) => posix.join(path, '..', target))
    .filter((target) => !allowed.includes(layerOf(target)))
    .map((target) => `src/${path}: found an import of ${target}, expected one from ${allowed.join(', ')}.`);
}

const faults = readdirSync('src', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((path) => faultsIn(path.replaceAll(sep, '/')));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
