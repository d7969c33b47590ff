import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { evenground, fixture, scratch } from '../support/project.js';

export const rowsOf = (csv) => parse(csv, { columns: true, bom: true });
export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function release(version) {
  const path = (...names) => fixture('released', version, ...names);
  return {
    version,
    path,
    stored: (name) => readFileSync(path(name), 'utf8'),
    /** A user with a copy of these files and folders, which goes when the test ends. */
    userWith(...names) {
      const folder = scratch();
      for (const name of names) cpSync(path(name), join(folder, name), { recursive: true });
      const read = (name) => readFileSync(join(folder, name), 'utf8');
      return {
        folder,
        read,
        edit: (name, change) => writeFileSync(join(folder, name), change(read(name))),
        report: (name) => rowsOf(read(`reports/latest/${name}`)),
        /** Gives a command, which must succeed. */
        async give(line) {
          const done = await evenground(line, folder);
          expect(done.status, `${line}\n${done.stderr}${done.stdout}`).toBe(0);
          return done;
        },
      };
    },
  };
}

export const RELEASES = readdirSync(fixture('released')).map(release);
