import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { score } from '../../src/index.js';
import { COLUMNS } from '../../src/render/csv.js';
import { ROOT } from '../support/project.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

it('the scenario pages are those that the scenario files give', () => {
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/scenario-pages.mjs'), '--check'], {
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

it('the manual names every column of the reports', () => {
  const columns = Object.values(COLUMNS)
    .flat()
    .filter((column) => !/_(lo|hi)$/.test(column));
  expect(columns.filter((column) => !read('docs/reports.md').includes(`\`${column}\``))).toEqual([]);
});

it("the manual's game record scores as it says", () => {
  const record = parse(/```yaml\n(.*?)```/s.exec(read('docs/records.md'))[1]);
  expect(score(record)).toMatchObject(record.result);
});

it.each(PAGES)('every link in %s leads to a file', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)|src="([^"]+)"/g)].map(
    (match) => match[1] ?? match[2],
  );
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});

it.each(PAGES)('every source path in %s exists', (page) => {
  const paths = [...read(page).matchAll(/`((?:src|test|scripts|bench|scenarios|docs|\.ci)\/[\w./-]*)`/g)];
  expect(paths.map(([, path]) => path).filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

it('the design page finds each function and class in the file that declares it', () => {
  const places = [...read('docs/design.md').matchAll(/`(\w+)`\s+in\s+`(src\/[\w./-]+\.ts)`/g)];
  const misplaced = places.filter(
    ([, name, path]) => !new RegExp(`\\b(function|class|interface|const) ${name}\\b`).test(read(path)),
  );
  expect(places).not.toEqual([]);
  expect(misplaced.map(([words]) => words)).toEqual([]);
});
