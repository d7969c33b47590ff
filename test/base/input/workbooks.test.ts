// Workbooks, archives and XML. club.xlsx was written by XlsxWriter.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { run, score, validate } from '../../../dist/index.js';
import { elementsAt, readXml } from '../../../src/base/input/formats/xml.js';
import { readSheet } from '../../../src/base/input/sheets/sheet.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { ROOT, readCsv, scratch, times } from '../../support/project.js';
import { workbook, zipped } from '../../support/workbook.js';

const CLUB = join(ROOT, 'test/fixtures/sheets/club.xlsx');
const ARMY = [
  ['name', 'count'],
  ['Spear regiment', 3],
];
const farRight = (rows) => times(rows, (k) => `<row><c r="XFD${k + 1}"><v>1</v></c></row>`).join('');
const textOf = (bytes, path = 'a.xlsx') => DISK.read(join(scratch({ [path.split('#')[0]]: bytes }), path), 1).text;

describe('a workbook', () => {
  it('gives each kind of cell as the sheet shows it, in its own row and column', () => {
    expect(textOf(readFileSync(CLUB), 'club.xlsx#Kinds of cell').split('\n')).toEqual([
      '',
      ',Pike & shot,"Bow: 24"", Fly",,0.3,TRUE',
      '',
      '6,2026-10-12,25,#DIV/0!,Épée',
    ]);
  });

  it('plays the same games as its sheets saved as CSV', async () => {
    const sheets = { army: 'Army', terrain: 'our-terrain' };
    const saved = Object.entries(sheets).map(([key, sheet]) => [
      `${key}.csv`,
      textOf(readFileSync(CLUB), `a.xlsx#${sheet}`),
    ]);
    const folder = scratch(Object.fromEntries(saved));
    const play = async (army, terrain) =>
      (await run({ scenarios: ['control'], model: 'scatter', games: 50, army, terrain })).summary;
    const [fromBook, fromCsv] = [
      await play(`${CLUB}#Army`, `${CLUB}#Our terrain`),
      await play(join(folder, 'army.csv'), join(folder, 'terrain.csv')),
    ];
    expect(fromBook[0].games).toBe(50);
    expect(fromBook).toEqual(fromCsv);
  });

  it.each([
    ['Our terrain', 'a terrain collection'],
    ['Layout', 'a layout'],
    ['Points', 'a table of tournament points'],
  ])('has its sheet %s validated as %s', async (sheet, kind) => {
    expect(JSON.stringify(await validate({ files: [`${CLUB}#${sheet}`] }))).toContain(`"kind":"${kind}","errors":[]`);
  });

  it('needs no sheet named if the others are empty or hidden', () => {
    const book = workbook({ Sheet1: [], '.Lookups': [['a']], Mine: ARMY });
    expect(textOf(book)).toBe('name,count\nSpear regiment,3');
    expect(textOf(book, 'a.xlsx#.Lookups')).toBe('a');
  });

  it('has a sheet of notes passed over, and named', async () => {
    const folder = scratch({ 'a.xlsx': workbook({ 'Read me': [['Hello']], Mine: [['name'], ['Champion']] }) });
    const [{ errors, warnings }] = await validate({ files: [join(folder, 'a.xlsx')] });
    expect([errors, warnings.join()]).toEqual([[], expect.stringContaining('passed over the sheet "Read me"')]);
  });

  it("has a merged cell's value in every cell that it covers, but no new row of merged cells alone", () => {
    const rows = [
      ['a', '', 'b'],
      ['', '', 'c'],
      ['d', 'e', 'f'],
      ['', '', ''],
    ];
    const book = workbook({ A: rows }, { merged: ['A1:B2', 'A3:A4', 'B3:B4', 'C3:C4'] });
    expect(textOf(book)).toBe('a,a,b\na,a,c\nd,e,f\n');
  });

  it('has a title that is merged across the sheet once, while a row of like cells stays whole', () => {
    const rows = [
      ['Core units', '', ''],
      ['name', 'like', 'troop'],
      ['Archers', 'Archers', 'Archers'],
    ];
    const text = textOf(workbook({ A: rows }, { merged: ['A1:C1'] }));
    expect(readSheet({ name: 'a', text }, { name: [], like: [], troop: [] }).rows[0].text('troop')).toBe('Archers');
    expect(text.split('\n')[0]).toBe('Core units');
  });

  it('is not swollen by a merge or a colour that reaches to the ends of the sheet', () => {
    const rows = '<row><c r="A1"><v>7</v></c><c r="B1"><v>8</v></c></row><row r="9999"><c r="XFD9999" s="0"/></row>';
    expect(textOf(workbook({ A: rows }, { merged: ['B1:XFD1048576'] }))).toBe('7,8');
  });

  it("is read for a system's roster by `score`, which does not wait", () => {
    const roster = readCsv(join(ROOT, 'scenarios/kings-of-war/roster.csv'));
    const folder = scratch({
      'units.xlsx': workbook({ Units: [Object.keys(roster[0]), ...roster.map(Object.values)] }),
      'club.yaml': 'format: 1\nid: club\nextends: kings-of-war\narmies: {roster: units.xlsx}\n',
      's.yaml': 'format: 1\nid: s\nsystem: club.yaml\nscoring: [{when: game-end, points: 1}]\n',
    });
    expect(score({ format: 1, scenario: 's.yaml', pieces: [] }, { folder }).scenario).toBe('s');
  });

  it('does not take a formula that was never worked out for an empty cell', () => {
    expect(textOf(workbook({ A: '<row><c><f>2*3</f><v/></c></row>' }))).toBe('=2*3');
  });

  it.each([
    [
      'a.xlsx',
      { Elves: ARMY, Orcs: ARMY },
      /found 2 sheets, "Elves" and "Orcs". Name one after a #, as in ".*a.xlsx#Elves"/,
    ],
    ['a.xlsx#Elfes', { Elves: ARMY }, 'unknown sheet "Elfes". Did you mean "Elves"?'],
    ['a.xlsx', { Elves: [] }, 'found nothing in any sheet'],
    ['a.xlsx', { A: '<row r="99999999999"><c><v>1</v></c></row>' }, 'outside the supported sheet'],
    ['a.xlsx', { A: farRight(100) }, 'more text than the limit of 1 MB'],
    ['a.xlsx', { A: farRight(50_000) }, 'span more cells than the limit'],
    ['a.xlsx', { A: '<a/>'.repeat(1_500_000) }, 'more XML elements than the limit'],
    ['a.xlsx', { A: ' '.repeat(25 * 2 ** 20) }, 'unpacks to more than the limit of 24 MB'],
    ['a.xlsx', { A: '<row><c><v>1</c></row>' }, 'not valid XML'],
  ])('%s is refused, case %#', (path, sheets, message) => {
    expect(() => textOf(workbook(sheets), path)).toThrow(message);
  });
});

describe('an archive', () => {
  it('of one file is that file', () => {
    expect(textOf(zipped({ 'list.ros': '<roster/>', '__MACOSX/._list.ros': 'x' }), 'list.rosz')).toBe('<roster/>');
  });

  it('is refused past the limit, whatever size it declares', () => {
    const bytes = Buffer.from(zipped({ 'list.ros': ' '.repeat(2 ** 21) }));
    const SIZE_IN_HEADER = 22;
    bytes.writeUInt32LE(10, SIZE_IN_HEADER);
    expect(() => textOf(bytes, 'list.rosz')).toThrow('list.rosz: it unpacks to more than the limit of 1 MB.');
  });

  it.each([
    ['several files', zipped({ 'a.csv': 'a', 'b.csv': 'b' }), 'an archive of 2 files'],
    ['thousands of files', zipped(Object.fromEntries(times(2001, (k) => [k, '']))), 'more files than the limit'],
    ['a download that was cut short', readFileSync(CLUB).subarray(0, 2000), 'damaged'],
    ['an .ods', zipped({ mimetype: '', 'content.xml': '<a/>' }), 'Save the sheet as .xlsx or CSV'],
    ['an .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save the sheet as .xlsx or CSV'],
  ])('is told from %s', (_, bytes, message) => {
    expect(() => textOf(bytes)).toThrow(message);
  });
});

describe('XML', () => {
  const read = (text) => readXml({ name: 'a.ros', text });

  it('is a tree of names without prefixes, and text with its escapes undone', () => {
    const root = read(
      '<?xml version="1.0"?>\n<x:a><b n="&lt;1&gt;"><c>6&quot;<![CDATA[&]]></c></b><!-- c --><b/></x:a>',
    );
    expect(elementsAt(root, 'b').map(({ attributes }) => attributes.n)).toEqual(['<1>', undefined]);
    expect([root.name, ...elementsAt(root, 'b', 'c').map(({ text }) => text)]).toEqual(['a', '6"&']);
  });

  it('keeps a character that is written as a number past 65,535', () => {
    expect(read('<a n="&#x1F409;">&#128009;</a>')).toMatchObject({ attributes: { n: '🐉' }, text: '🐉' });
  });

  it.each([
    ['nested entities', '<!DOCTYPE a [<!ENTITY x "xx"><!ENTITY y "&x;&x;">]><a>&y;</a>', 'entities of its own'],
    ['an endless tag', `<a ${'b="" '.repeat(60_000)}/>`, 'longer than the limit'],
    ['deep nesting', '<a>'.repeat(200) + '</a>'.repeat(200), 'nest more than 100 deep'],
    ['endless nesting', '<a>'.repeat(200_000), 'nest more than 100 deep'],
    ['a wrong closing tag', '<a>\n<b>\n</a>', 'a.ros:3: not valid XML'],
    ['a missing end', '<a><b/>', 'not valid XML'],
  ])('with %s is refused', (_, text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
