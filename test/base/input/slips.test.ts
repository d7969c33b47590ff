import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../src/base/input/document.js';
import { catalogue } from '../../../src/hosts/node/files.js';
import { problemsIn } from '../../../src/rules/scenario/problems.js';
import { scratch, typed } from '../../support/project.js';
import { blamed, everySlip, messageFor, namesSlip } from '../../support/slips.js';

const SOUND = `format: 1
id: ford
name: The Ford
system: kings-of-war

params:
  radius:
    type: length
    default: 8
  vp: { default: 2, about: Points for the ford }

zones:
  ford: { circle: { x: 36, y: 24, radius: radius } }
  bank: { box: { x: [0, 12], y: [0, 48] } }

scoring:
  - when: game-end
    hold: { ford: vp }
    in: wholly
`;

function said(text) {
  try {
    readDocument({ name: 'ford.yaml', text });
  } catch (error) {
    return error.message;
  }
}

describe('a slip in typed YAML', () => {
  it.each([
    [
      'name: The Ford',
      'name: Ford: the return',
      '3:7: this text has a colon in it, so put all of it in quotes: "Ford: the return"',
    ],
    ['  bank:', '  bank: north:', '14:3: this text has a colon in it, so put all of it in quotes: "bank: north"'],
    [
      'Points for',
      'Points: for',
      '10:28: this text has a colon in it, so put all of it in quotes: "Points: for the ford"',
    ],
    ['The Ford', '"Ford" again', '3:7: this text starts with ", so put all of it in quotes'],
    ['The Ford', '[draft] Ford', '3:7: this text starts with [, so put all of it in quotes'],
    ['name:', '  name:', '3:3: this line starts with 2 spaces, expected no spaces'],
    ['    default: 8', '      default: 8', '9:7: this line starts with 6 spaces, expected 4 spaces'],
    ['    type', '     type', '8:6: this line starts with 5 spaces, expected 4 spaces'],
    ['  ford: {', '   ford: {', '13:4: this line starts with 3 spaces, expected 2 spaces'],
    ['  bank', '    bank', '14:5: this line starts with 4 spaces, expected 2 spaces'],
    ['    hold', '  hold', '18:3: this line starts with 2 spaces, expected 4 spaces'],
    ['    in:', '\tin:', '19:2: this line starts with a tab, expected 4 spaces'],
    ['id: ford', 'id:ford', '2:1: expected a space after "id:".'],
    ['system:', 'system', '4:1: expected a colon after "system".'],
    ['radius } }', 'radius }', '13:9: this line has a { with no } to close it.'],
    ['[0, 12]', '[0, 12', '14:21: this line has a [ with no ] to close it.'],
    ['The Ford', '"The Ford', '3:7: this line has a " with no " to close it.'],
  ])('%j typed as %j is named on its own line', (right, wrong, message) =>
    expect(said(SOUND.replace(right, wrong))).toContain(`ford.yaml:${message}`),
  );

  it('is found on any line that is one space out', () => {
    const lines = SOUND.split('\n');
    for (const [k, line] of lines.entries()) {
      for (const slipped of line ? [` ${line}`, line.replace(/^ /, '')] : []) {
        const message = said(lines.with(k, slipped).join('\n'));
        if (message) expect(message, slipped).toMatch(new RegExp(`^ford.yaml:${k + 1}:\\d+: this line starts with`));
      }
    }
  });

  it('is named before another further down', () =>
    expect(said(SOUND.replace('The Ford', 'A: B').replace('    hold', '   hold'))).toMatch(/^ford.yaml:3:7: .*colon/));
});

const LISTS = `format: 1
id: ford
system: warmachine
setup:
  - roll: omen
    dice: d3
  - place: cache
    count: 2
zones:
  ford: { circle: { x: width / 2, y: 24, radius: 6 }, seen_from: b }
  bank: { box: { x: [0, 12], y: [depth / 2 - 6, depth / 2 + 6] } }
  isle: { polygon: [[14, 18], [34, 18], [24, 34]] }
scoring:
  - when: round-end
    hold: [ford, bank, isle]
  - name: caches
    when: round-end
    hold: cache
    within: 3
    roles:
      - solo
      - caster
  - { name: the end, when: game-end, if: "min(round, 2) > 1", points: 1 }
  - { when: kill,
      points: 1 }
tiebreaks:
  - name: losses
    points: destroyed
rulings:
  - { basis: ours, rule: The ford is shallow. }
`;
const COMMA = 'a comma is missing after';
const DASH = 'a dash is missing before this item of the list.';
const UNSPACED = 'a space is missing after the dash.';

function refusal(text) {
  try {
    catalogue().read({ name: 'ford.yaml', text });
  } catch (error) {
    return error.message;
  }
}
const allProblems = (text) =>
  problemsIn(readDocument({ name: 'ford.yaml', text }), (id) => catalogue().system(id)).problems;

describe('a missing comma or dash', () => {
  it.each([
    ['24, radius', '24 radius', `10:40: ${COMMA} "24".`],
    ['2, y: 24', '2 y: 24', `10:33: ${COMMA} "2".`],
    ['2, y: 24,', '2 y: 24', `10:33: ${COMMA} "2".`],
    ['}, seen_from', '} seen_from', `10:53: ${COMMA} the }.`],
    ['[0, 12]', '[0 12]', `11:23: ${COMMA} "0".`],
    ['[0, 12]', '[0 -12]', `11:23: ${COMMA} "0".`],
    ['- 6, depth', '- 6 depth', `11:47: ${COMMA} "6".`],
    ['18], [34', '18] [34', `12:29: ${COMMA} the ].`],
    ['[34, 18]', '[34 18]', `12:34: ${COMMA} "34".`],
    ['bank, isle', 'bank isle', `15:22: ${COMMA} "bank".`],
    ['ford, bank, isle', 'ford bank isle', `15:16: ${COMMA} "ford".`],
    ['the end,', 'the end', `23:20: ${COMMA} "end".`],
    ['1", points', '1" points', `23:61: ${COMMA} the closing quote.`],
    ['kill,', 'kill', `24:17: ${COMMA} "kill".`],
    ['kill,', 'kill # of any model', `24:17: ${COMMA} "kill".`],
    ['[ford, bank', '[ford "bank"', `15:16: ${COMMA} "ford".`],
    ['- roll: omen\n    dice', 'roll: omen\n  dice', `5:3: ${DASH}`],
    ['- place: cache\n    count', 'place: cache\n  count', `7:3: ${DASH}`],
    ['- solo\n      - caster', 'solo\n      caster', `21:7: ${DASH}`],
    ['- { basis', '{ basis: ours, rule: It is wide. }\n  { basis', `30:3: ${DASH}`],
    ['- roll', '  roll', `5:5: ${DASH}`],
    ['- place', '  place', `7:5: ${DASH}`],
    ['- place', 'place', `7:3: ${DASH}`],
    ['- when', 'when', `14:3: ${DASH}`],
    ['- name: caches', '  name: caches', `16:5: ${DASH}`],
    ['- name: caches', ' name: caches', `16:4: ${DASH}`],
    ['- solo', 'solo', `21:7: ${DASH}`],
    ['- caster', '  caster', `22:9: ${DASH}`],
    ['- { name', '  { name', `23:5: ${DASH}`],
    ['- { when', '{ when', `24:3: ${DASH}`],
    ['- name: losses', '  name: losses', `27:5: ${DASH}`],
    ['- name: losses', 'name: losses', `27:3: ${DASH}`],
    ['- name: losses\n    points', 'name: losses\n  points', `27:3: ${DASH}`],
    ['- { basis', '{ basis', `30:3: ${DASH}`],
    ['- when', '-when', `14:3: ${UNSPACED}`],
    ['- caster', '-caster', `22:7: ${UNSPACED}`],
    ['- solo\n      - caster', '-solo\n      -caster', `21:7: ${UNSPACED}`],
    ['- { basis', '-{ basis', `30:3: ${UNSPACED}`],
  ])('%j typed as %j is named on its own line', (right, wrong, message) =>
    expect(refusal(LISTS.replace(right, wrong))).toContain(`ford.yaml:${message}`),
  );

  it.each([
    ['bank, isle', 'north bank, isle', 'unknown zone "north bank"'],
    ['[0, 12]', '[0, 6 12]', 'found "6 12", expected one expression'],
    ['the end,', 'the very: end,', 'this text has a colon in it'],
    ['within: 3', 'within: 3\n    within: 4', 'found the key "within" twice'],
    ['  isle:', '  ford:', 'found the key "ford" twice'],
    ['- when:', '- when', 'expected a colon after "when"'],
    ['    hold: cache', '  hold: cache', 'this line starts with 2 spaces'],
  ])('is not blamed where %j is typed as %j', (right, wrong, message) =>
    expect(refusal(LISTS.replace(right, wrong))).toContain(message),
  );

  it.each([
    ['words', `x: [${'a '.repeat(50_000)}]`],
    ['items', `x:\n${'  - a\n    b\n'.repeat(5000)}`],
  ])('is not sought for long among very many %s', (_, text) =>
    expect(refusal(`${LISTS}${text}`)).toContain('unknown key "x"'),
  );

  it('is suggested where no item of a list has its dash', () =>
    expect(said('scoring:\n  when: kill\n  points: 1\n  when: game-end\n  points: 2\n')).toBe(
      'ford.yaml:4:3: found the key "when" twice, expected it once. If these are items of a list, start each with a dash.',
    ));

  it('is listed with the other problems, in place of those that it causes', () => {
    const text = LISTS.replace('[0, 12]', '[0 12]').replace('- 6,', '- 6').replace('within', 'withn');
    expect(allProblems(text.replace('- name: losses', '  name: losses'))).toEqual([
      `ford.yaml:11:23: ${COMMA} "0".`,
      `ford.yaml:11:46: ${COMMA} "6".`,
      expect.stringMatching(/^ford.yaml:19:5: .*Did you mean "within"/),
      expect.stringContaining(`ford.yaml:27:5: ${DASH}`),
    ]);
  });

  it.each([
    ['ford.yaml', LISTS.replace('[0, 12]', '[0 12]'), `11:23: ${COMMA} "0".`],
    ['pack.yaml', 'format: 1\nscenarios: [dominate]\ntiebreaks:\n  points: destroyed\n', `4:3: ${DASH}`],
    [
      'club.yaml',
      'format: 1\nid: club\nextends: warlord\narmies: { usual_points: [500 750] }\n',
      `4:29: ${COMMA} "500".`,
    ],
  ])('is named by validate in %s', async (name, text, message) => {
    const cwd = scratch();
    writeFileSync(join(cwd, name), text);
    const { stdout, stderr } = await typed(`evenground validate ${name}`, cwd);
    expect(stdout + stderr).toContain(`${name}:${message}`);
  });
});

describe('in the built-in scenarios', () => {
  const slips = everySlip().filter(({ path }) => !/(system|pack)\.yaml$/.test(path));
  /** What is said of a seeded sample of one kind of slip, where the file is no longer sound. */
  function heard(kind: string, count: number) {
    const ofKind = slips.filter((slip) => slip.kind.startsWith(kind));
    return fc
      .sample(fc.nat(ofKind.length - 1), { seed: 1, numRuns: count, unbiased: true })
      .map((k) => ({ slip: ofKind[k], message: messageFor(ofKind[k]) }))
      .filter(({ message }) => message);
  }

  it.each(['comma', 'dash'])('a missing %s is named, with its line', (kind) => {
    const all = heard(kind, 60);
    expect(all.length).toBeGreaterThan(50);
    expect(all.filter(({ slip, message }) => !namesSlip(slip, message)).map(({ message }) => message)).toEqual([]);
  });

  it('no other slip is blamed on a comma or a dash', () =>
    expect(heard('other', 120).filter(({ message }) => blamed(message))).toEqual([]));
});
