// Brings back what an earlier commit held, from git, into a folder that git ignores.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { InputError } from '../../dist/base/input/error.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const git = (args, options) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe', ...options });

export function hashOf(commit) {
  try {
    return git(['rev-parse', '--verify', '--end-of-options', `${commit}^{commit}`]).trim();
  } catch {
    throw new InputError(`${JSON.stringify(commit)} is not a commit in this clone. Give a hash, a tag or a branch.`);
  }
}

function checkOut(commit) {
  const hash = hashOf(commit);
  const folder = join(ROOT, '.past', hash);
  if (existsSync(join(folder, 'node_modules'))) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const env = { ...process.env, GIT_INDEX_FILE: join(folder, 'index') };
  git(['read-tree', hash], { env });
  git(['checkout-index', '--all', `--prefix=${folder}${sep}`], { env });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

/** Builds a whole commit, with its own packages. Gives the path of its command. */
export function pastCommand(commit) {
  const folder = checkOut(commit);
  const command = join(folder, 'dist/bin/evenground.js');
  if (existsSync(command)) return command;
  const copy = { cwd: folder, stdio: 'pipe', shell: process.platform === 'win32' };
  // Without a manifest of its own, npm would find this project's, and replace its packages.
  if (!existsSync(join(folder, 'package.json'))) throw new InputError(`${commit} has no package to build.`);
  rmSync(join(folder, 'node_modules'), { recursive: true });
  const { status } = spawnSync('npm', ['ci', '--no-audit', '--no-fund'], copy);
  if (status === 0 && existsSync(command)) return command;
  throw new InputError(`${commit} did not build. Run \`npm ci\` in ${relative(ROOT, folder)} to see why.`);
}

/** A commit's bots and weights as one module, whose other imports are today's engine. Gives its URL. */
export async function pastBots(commit) {
  const folder = checkOut(commit);
  const source = join(folder, 'src');
  // This file came with the last change to what a bot sees.
  if (!existsSync(join(source, 'bots/orders/formation.ts')))
    throw new InputError(`The bots of ${commit} are older than this engine.`);
  const today = ({ path, resolveDir }) => {
    const file = relative(source, resolve(resolveDir, path)).replaceAll(sep, '/');
    const own = file.startsWith('bots/') || /^sim\/plan\/(tuned|temperaments)/.test(file);
    return own ? undefined : { path: pathToFileURL(join(ROOT, 'dist', file)).href, external: true };
  };
  const outfile = join(folder, 'bots.mjs');
  await build({
    stdin: {
      contents: ['bots/bots', 'bots/weights', 'sim/plan/tuned-weights']
        .map((file) => `export * from './${file}.js';`)
        .join(''),
      resolveDir: source,
    },
    bundle: true,
    format: 'esm',
    outfile,
    plugins: [{ name: 'today', setup: (bundler) => bundler.onResolve({ filter: /^\./ }, today) }],
  });
  return pathToFileURL(outfile).href;
}
