import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { catalogue } from '../../../src/hosts/node/files.js';
import { compileExpression, constant, variable } from '../../../src/rules/scenario/expression.js';
import { ALL, ROOT, rulesOf } from '../../support/project.js';

const names = {
  find: (name) =>
    new Map([
      ['width', constant(72)],
      ['round', variable(0)],
    ]).get(name),
  known: () => ['width', 'round'],
  locate: () => 'mine.yaml:3:5',
};
const evaluate = (text, round = 0) => compileExpression(text, names, ['points']).value(Float64Array.of(round));

describe('an expression', () => {
  it.each([
    ['width / 6 + 2 * 3', 18],
    ['2ft + 127mm + 1" - 1 in', 29],
    ['max(1, round, 2) - min(4, abs(-3))', 0],
    ['if(round >= 3 and not (width < 48), 10, 20)', 10],
    ['round == 2 or round % 2 == 1', 1],
    ['0.1 * 3 == 0.3', 1],
    ['floor(7 / 2) + ceil(7 / 2) + nearest(2.6)', 10],
    ['not round > 9', 1],
    ['not round - 1 > 1', 0],
    ['not (round - 1) * 2 == 5', 1],
    ['not not round > 2', 1],
    ['round > 1 and not round > 2 or round == 4', 0],
    ['not round % 3', 1],
    ['(not round) < 9', 1],
    ['not (round > 9) * 4 + 1', 5],
    ['2 * not (round > 9)', 2],
    ['1 <= round <= 2', 0],
    ['5 > round > 2', 1],
    ['1 < 2 < round < 3', 0],
    ['round == 3 == 3', 1],
    ['(5 > round) > 2', 0],
    ['not 1 <= round <= 2', 1],
    ['floor(0.3 / 0.1)', 3],
    ['ceil(1.1 * 100)', 110],
    ['nearest(1.005 * 100)', 101],
    ['0.3 % 0.1', 0],
    ['if(0.1 * 3 - 0.3, 1, 2)', 2],
    ['if(width > 72, 1 / (width - 72), 5)', 5],
  ])('%s is %d in round 3', (text, value) => {
    expect(evaluate(text, 3)).toBeCloseTo(value, 12);
  });

  it.each([
    ['widht / 2', 'unknown parameter "widht". Did you mean "width"?'],
    ['if(width > 0, 1, widht)', 'unknown parameter "widht"'],
    ['width.constructor', 'expected one expression'],
    ['constructor(1)', 'unknown function "constructor"'],
    ['"text"', 'expected one expression'],
    [`${'0<('.repeat(40)}round${')<1'.repeat(40)}`, 'too many comparisons'],
    ['()', 'cannot read'],
    ['width 2', 'expected one expression'],
    ['round = 2', 'To compare, write ==.'],
    ['round && 2', 'unknown operator "&&"'],
    ['6 / round', 'mine.yaml:3:5: points: "6 / round" divides by zero.'],
  ])('%s is refused', (text, message) => {
    expect(() => evaluate(text)).toThrow(message);
  });
});

const SCENARIO = `format: 1
id: mine
system: kings-of-war
params:
  radius: {default: 12, min: 1, max: 24}
zones:
  centre: {circle: {x: 36, y: 24, radius: radius}}
scoring:
  - when: game-end
    hold: centre
`;

describe('a scenario file', () => {
  it.each([
    [
      'radius: radius',
      'radius: radus',
      'mine.yaml:7:35: zones.centre.circle.radius: unknown parameter "radus". Did you mean "radius"?',
    ],
    ['hold: centre', 'hold: center', 'mine.yaml:10:5: scoring[1].hold: unknown zone "center". Did you mean "centre"?'],
    ['hold: centre', 'hlod: centre', 'mine.yaml:10:5: scoring[1].hlod: unknown key "hlod". Did you mean "hold"?'],
    ['game-end', 'game-ends', 'unknown value "game-ends". Did you mean "game-end"?'],
    ['kings-of-war', 'kings-of-wor', 'mine.yaml:3:1: system: unknown system "kings-of-wor"'],
    ['format: 1', 'format: 2', 'A later version of Evenground wrote this file.'],
    ['default: 12', 'default: 30', 'mine.yaml:5:12: params.radius.default: found 30, expected a number, 1 to 24.'],
    ['default: 12', 'default: radius', 'depends on itself'],
    ['max: 24', 'mx: 24', 'unknown key "mx". Did you mean "max"?'],
    ['radius: radius', 'radius: radius - 12', 'its radius comes to 0, expected more than 0'],
    ['circle: {x: 36, y: 24, radius: radius}', 'marker: {x: 36, y: 24}', 'has no area to be in'],
    ['hold: centre', 'count: centre\n    holder: alone', 'this has no meaning without "hold"'],
    ['hold: centre', 'hold: centre\n    points: counted', '"counted" has no value here'],
    ['hold: centre', 'hold: centre\n    roles: [solo]', 'Kings of War has no roles'],
    ['game-end', 'card', 'there are no cards to draw'],
    ['y: 24,', 'y: [24,', 'this line has a [ with no ] to close it'],
  ])('with %s as %s is refused at its place', (right, wrong, message) => {
    expect(() => catalogue().read({ name: 'mine.yaml', text: SCENARIO.replace(right, wrong) })).toThrow(message);
  });
});

describe('the built-in scenarios', () => {
  it.each(ALL)('%s has the parameters that every scenario has, and says what each of its parameters means', (id) => {
    const { params } = rulesOf(id);
    expect(params.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['width', 'depth', 'army_points', 'rounds', 'deploy_first', 'deploy_second']),
    );
    expect(params.filter(({ about }) => about === '')).toEqual([]);
  });

  it('are not named anywhere in the source', () => {
    const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) => file.endsWith('.ts'));
    // "Control" is a word of the rules too, so ids of one word are looked for as text literals.
    const named = new RegExp(ALL.map((id) => (id.includes('-') ? id : `['"]${id}['"]`)).join('|'));
    expect(files.filter((file) => named.test(readFileSync(join(ROOT, 'src', file), 'utf8')))).toEqual([]);
  });

  it('takes settings with units, as dice, and as words', () => {
    const value = (id, name, given) => rulesOf(id, { [name]: given }).params.find((param) => param.name === name).value;
    expect(value('the-platform', 'diameter', '127 mm')).toBe(5);
    expect(value('scenic-steamroller', 'elements', 'D3 + 2')).toBe('d3+2');
    expect(value('scenic-steamroller', 'kill_box', 'on')).toBe(true);
    expect(() => value('scenic-steamroller', 'elements', '3d6')).toThrow(
      'expected a whole number or dice such as d3+3, 1 to 12',
    );
    expect(() => value('dominate', 'rounds', '5.5')).toThrow('expected a whole number, 1 to 20');
  });
});
