// A new user's first command installs every package, so any of these would have npm print a warning.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/project.js';

const read = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const { engines, allowScripts } = read('package.json');

const packagesWhere = (test) =>
  Object.entries(read('package-lock.json').packages)
    .filter(([path, entry]) => path && test(entry))
    .map(([path]) => path.split('node_modules/').at(-1));

function oldestNode(range) {
  const [, major, minor = 0] = /(\d+)(?:\.(\d+))?/.exec(range);
  return 1000 * Number(major) + Number(minor);
}

it('no package wants a newer Node than we do', () => {
  const wantsNewer = (range) => /\d/.test(range) && oldestNode(range) > oldestNode(engines.node);
  expect(packagesWhere((entry) => wantsNewer(entry.engines?.node))).toEqual([]);
});

it('no package is deprecated', () => {
  expect(packagesWhere((entry) => entry.deprecated)).toEqual([]);
});

it('every install script, on any system, is allowed or denied by name', () => {
  expect(packagesWhere((entry) => entry.hasInstallScript).filter((name) => !(name in allowScripts))).toEqual([]);
});
