import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { score } from '../../src/index.js';
import { COLUMNS } from '../../src/render/csv.js';
import { ROOT } from '../support/project.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'reports/README.md',
  ...readdirSync(join(ROOT, 'docs'), { encoding: 'utf8', recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll(sep, '/')}`),
];
const proseOf = (page) => read(page).replace(/```.*?```/gs, '');

/** A page's links into this repository, each with its path from the root. */
function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)|src="([^"]+)"/g)].map(([, target, image]) => {
    const link = target ?? image;
    const [file, anchor] = link.split('#');
    return { link, path: file ? posix.join(posix.dirname(page), file) : page, anchor };
  });
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

it('the scenario pages are those that the scenario files give', () => {
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/scenario-pages.mjs'), '--check'], {
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

it('the manual names every column of the reports', () => {
  const columns = Object.values(COLUMNS)
    .flat()
    .filter((column) => !/_(lo|hi|least|most)$/.test(column));
  expect(columns.filter((column) => !read('docs/reference/reports.md').includes(`\`${column}\``))).toEqual([]);
});

it("the manual's game record scores as it says", () => {
  const record = parse(/```yaml\n(.*?)```/s.exec(read('docs/reference/records.md'))[1]);
  expect(score(record)).toMatchObject(record.result);
});

it.each(PAGES)('every link in %s leads to a file, and to a heading if it names one', (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) => !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

it('the README lists every page of the manual, but for those of the packs', () => {
  const listed = linksOf('README.md').map(({ path }) => path);
  const wanted = PAGES.filter((page) => page.startsWith('docs/') && !page.includes('/packs/'));
  expect(wanted.filter((page) => !listed.includes(page))).toEqual([]);
});

it.each(PAGES)('every source path in %s exists', (page) => {
  const paths = [...read(page).matchAll(/`((?:src|test|scripts|bench|scenarios|docs|\.ci)\/[\w./-]*)`/g)];
  expect(paths.map(([, path]) => path).filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

it.each(['design.md', 'extending.md'])('%s finds each function and class in the file that declares it', (page) => {
  const places = [...read(`docs/contributing/${page}`).matchAll(/`(\w+)`\s+in\s+`(src\/[\w./-]+\.ts)`/g)];
  const misplaced = places.filter(
    ([, name, path]) => !new RegExp(`\\b(function|class|interface|const) ${name}\\b`).test(read(path)),
  );
  expect(places).not.toEqual([]);
  expect(misplaced.map(([words]) => words)).toEqual([]);
});
