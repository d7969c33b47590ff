// However much is wrong with a file, it is read once and parsed once. One that is too large is not parsed at all.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Parser } from 'yaml';
import { readFile } from '../../../src/base/input/file.js';
import { result } from '../../../src/commands/validate/action.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { CLI, evenground, scratch, times } from '../../support/project.js';

/** It stands at the end of a file, past the lines that are searched for a header. */
const MARK = 'Zzyzx';
const sheet = (header, rows, row) => [header, ...times(rows, row), ''].join('\n');
const linesOf = ({ errors }) => errors.map((error) => Number(/:(\d+):/.exec(error)[1]));

/** Validates the first of these files, counting the readings of each, and the parsings of any text with the mark. */
function counted(contents, named = Object.keys(contents)[0]) {
  const folder = scratch(contents);
  const reads = {};
  const read = (path, megabytes) => {
    const name = path.slice(folder.length + 1);
    reads[name] = (reads[name] ?? 0) + 1;
    return DISK.read(path, megabytes);
  };
  // The CSV parser starts by making bytes of its text.
  const parsers = [vi.spyOn(Buffer, 'from'), vi.spyOn(Parser.prototype, 'parse')];
  onTestFinished(() => void vi.restoreAllMocks());
  const validations = result({ files: [join(folder, named)] }, { ...DISK, read });
  const parsings = parsers.flatMap(({ mock }) => mock.calls).filter(([text]) => text.includes?.(MARK) === true).length;
  return { ...validations[0], validations, reads, parsings };
}

describe('one reading finds every faulty row', () => {
  it.each([
    ['an army', 'name,count', 'Captain,1', `Captain,${MARK}`],
    ['an army with unknown units', 'name,count', 'Captain,1', `${MARK},1`],
    ['an army with stray commas', 'name,count', 'Captain,1', `Captain,1,${MARK}`],
    ['terrain', 'kind,diameter', 'forest,6', `${MARK},6`],
    ['terrain with names', 'name,type,diameter', 'Copse,forest,6', `Copse,forest,6,${MARK}`],
    ['a layout', 'kind,x,y,diameter', 'forest,9,9,6', `forest,${MARK},9,6`],
    ['results', 'scenario,first_points,second_points', 'Ford,3,1', `Ford,3,${MARK}`],
  ])('of %s', (_, header, good, bad) => {
    const found = counted({ 'a.csv': sheet(header, 80, (k) => ([70, 75, 79].includes(k) ? bad : good)) });
    expect([linesOf(found), found.reads, found.parsings]).toEqual([[72, 77, 81], { 'a.csv': 1 }, 1]);
  });

  it('up to fifty', () => {
    expect(linesOf(counted({ 'a.csv': sheet('name,count', 80, () => 'Captain,x') }))).toEqual(times(50, (k) => k + 2));
  });

  it.each([
    ['1,000 models', sheet('name,count,notes', 80, (k) => `Captain,20,${k === 79 ? MARK : ''}`), 52],
    ['5,000 pieces', sheet('kind,diameter,count,name', 80, (k) => `forest,6,100,${k === 79 ? MARK : ''}`), 52],
  ])('and blames only the row that passes the limit of %s', (_, text, line) => {
    const found = counted({ 'a.csv': text });
    expect([linesOf(found), found.parsings]).toEqual([[line], 1]);
  });
});

describe('YAML and JSON are parsed once', () => {
  const scenario = (more) => `{format: 1, id: own, about: ${MARK}, scoring: [{when: game-end, points: 1}], ${more}}`;

  it('for a valid scenario in a folder', () => {
    const found = counted({ 'pack/own.yaml': scenario('system: kings-of-war') }, 'pack');
    expect([found.errors, found.reads, found.parsings]).toEqual([[], { 'pack/own.yaml': 1 }, 1]);
  });

  it('for the system of a scenario with several faults', () => {
    const found = counted({
      'own.yaml': scenario(
        'system: club.yaml, zones: {a: {circle: {x: p, y: 1, radius: 1}}, b: {circle: {x: q, y: 1, radius: 1}}}',
      ),
      'club.yaml': `{format: 1, id: club, name: ${MARK}, extends: kings-of-war}`,
    });
    expect([found.errors.length, found.reads, found.parsings]).toEqual([2, { 'own.yaml': 1, 'club.yaml': 1 }, 2]);
  });

  it('for a record with many faults, and not at all for those past the fiftieth', () => {
    const record = JSON.stringify({ format: 1, scenario: MARK, pieces: times(25, () => 'a piece') });
    const found = counted({ 'games.jsonl': `${record}\n`.repeat(9) });
    expect([found.errors.length, found.parsings]).toEqual([50, 2]);
  });
});

describe('a file over its limit', () => {
  const padded = (start, end, megabytes) => start + ' \n'.repeat(megabytes * 2 ** 19) + end;

  it.each([
    ['army.csv', padded('name,count\n', `${MARK},1`, 1)],
    ['terrain.csv', padded('name,type,diameter\n', `${MARK},forest,6`, 1)],
    ['own.json', padded('{"format": 1, "system": "kings-of-war",', `"about": "${MARK}"}`, 1)],
  ])('is refused by its own kind, before its rows or rules are read: %s', (name, text) => {
    expect(counted({ [name]: text })).toMatchObject({
      errors: [expect.stringContaining('larger than the limit of 1 MB')],
      parsings: 0,
    });
  });

  it("is refused under a workbook's name, wherever it was opened", () => {
    expect(() => readFile('army.xlsx', Buffer.from(padded('name\n', MARK, 1)), 1)).toThrow('limit of 1 MB');
  });

  it('is refused from a pipe, which is not read to its end', () => {
    const writer = '(yes | head -c 9000000 && echo "all taken" >&2)';
    const line = `${writer} | "${process.execPath}" "${CLI}" run dominate --army /dev/stdin`;
    const { status, stderr } = spawnSync('sh', ['-c', line], { cwd: scratch(), encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('limit of 1 MB')]);
    expect(stderr).not.toContain('all taken');
  });
});

it("--json gives an army's table, with the cells that are printed", async () => {
  const cwd = scratch({ 'army.csv': 'name,count\nCaptain,2\nShield regiment,1\n' });
  const { table } = JSON.parse((await evenground('validate army.csv --json', cwd)).stdout).army;
  const printed = (await evenground('validate army.csv', cwd)).stdout.trimEnd().split('\n').slice(-3);
  expect(printed.map((line) => line.trim().split(/ {2,}/))).toEqual(table.map((row) => row.filter(Boolean)));
});
