import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../src/base/input/document.js';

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
