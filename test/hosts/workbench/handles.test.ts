import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withValue } from '../../../src/base/input/edit.js';
import { plainLayout } from '../../../src/game/scoring/layout.js';
import { catalogue } from '../../../src/hosts/node/files.js';
import { dragged, handlesOf } from '../../../src/hosts/workbench/drawing/handles.js';
import { shifted } from '../../../src/hosts/workbench/drawing/sums.js';
import { compile } from '../../../src/rules/scenario/compile/compile.js';
import { ALL } from '../../support/project.js';

function handlesIn(text) {
  const scenario = catalogue().read({ name: 'mine.yaml', text });
  const rules = compile(scenario);
  return handlesOf(scenario, rules, plainLayout(rules));
}
const commentsOf = (text) => text.match(/#.*/g);

describe('a handle', () => {
  it.each([...ALL, ...catalogue().exampleIds])('of %s ends where it is dragged, and no comment is lost', (id) => {
    const { text } = catalogue().scenario(id);
    for (const handle of handlesIn(text)) {
      for (const { axis } of handle.motions) {
        const moves = [0.5, -0.5].some((inches) => {
          const after = dragged(text, handle, { x: 0, y: 0, [axis]: inches }, 0.5);
          expect(commentsOf(after)).toEqual(commentsOf(text));
          // The edge of the table, or of a parameter's range, may hold it.
          if (after === text) return false;
          const { at } = handlesIn(after).find((one) => one.id === handle.id);
          expect(Math.abs(at[axis] - handle.at[axis] - inches), handle.label).toBeLessThan(0.125);
          return true;
        });
        if (!handle.body) expect(moves, handle.label).toBe(true);
      }
    }
  });

  it('is on a cut, on a drawn deployment zone, on a fixed place, and on a zone that changes', () => {
    const text = `format: 1
id: mine
system: kings-of-war
deployment: { first: { polygon: [[0, 0], [30, 0], [0, 20]] } }
setup: [{ place: loot, at: [[10, 24]] }]
zones:
  ring: { circle: { x: 36, y: 24, radius: 20 - 2 * round }, without: [{ circle: { x: 36, y: 24, radius: 3 } }] }
scoring: [{ when: round-end, hold: [ring, loot], within: 1 }]
`;
    const drag = (label) =>
      dragged(
        text,
        handlesIn(text).find((one) => one.label === label),
        { x: 2, y: 0 },
        0.5,
      );
    expect(drag('Resize ring by its rim')).toBe(text.replace('2 * round', '2 * round + 2'));
    expect(drag('Resize cut 1 of ring by its rim')).toBe(text.replace('radius: 3', 'radius: 5'));
    expect(drag('Move ring')).toBe(text.replaceAll('x: 36', 'x: 38'));
    expect(drag('Move loot')).toBe(text.replace('[10, 24]', '[12, 24]'));
    expect(drag("Move corner 2 of the first player's deployment zone")).toBe(text.replace('[30, 0]', '[32, 0]'));
  });

  it('sets the parameter behind a size or a place, and nothing else', () => {
    const { text } = catalogue().scenario('kill-zone');
    const drag = (label, x, y) =>
      dragged(
        text,
        handlesIn(text).find((handle) => handle.label.startsWith(label)),
        { x, y },
        0.5,
      );
    expect(drag('Resize b-box by its left edge', 3, 0)).toBe(text.replace('default: width / 3', 'default: 30'));
    expect(drag('Move b-box', 0, 2)).toBe(text.replace(/(box_gap: .*?default:) 6/, '$1 8'));
    expect(drag('Move right-marker', -4, 0)).toBe(text.replace(/(marker_inset: .*?default:) 12/, '$1 16'));
  });
});

describe('a distance added to an expression', () => {
  it.each([
    [12, 1.5, 13.5],
    ['width / 2 + 3', -5, 'width / 2 - 2'],
    ['if(a < 2, 3, 4 + 1)', 1, 'if(a < 2, 3, 4 + 1) + 1'],
    ['a < 2 + 1', 1, '(a < 2 + 1) + 1'],
    ['width * - 2', 1, 'width * - 2 + 1'],
    ['(a) < (b)', 1, '((a) < (b)) + 1'],
  ])('turns %s, by %d, into %s', (written, by, result) => expect(shifted(written, by)).toBe(result));

  it('leaves no trace once it is taken back', () =>
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -80, max: 80 })), (quarters) => {
        const back = -quarters.reduce((sum, one) => sum + one, 0);
        return [...quarters, back].reduce((written, one) => shifted(written, one / 4), 'depth / 2') === 'depth / 2';
      }),
    ));
});

describe('a value changed in place', () => {
  it.each([
    ['a: { b: 1 } # one\n', 'max(1, 2)', 'a: { b: "max(1, 2)" } # one\n'],
    ['a:\n    c: 1 # one\n\n# two\nd: 2\n', 5, 'a:\n    c: 1 # one\n    b: 5\n\n# two\nd: 2\n'],
    ['c: 1 # one', 5, 'c: 1 # one\na:\n  b: 5'],
    ['a:\n  b: >\n    1 + 1\nc: 2\n', 5, 'a:\n  b: 5\nc: 2\n'],
    ['x: &x { b: &one 1 }\na: *x\n', 5, 'x: &x { b: &one 5 }\na: *x\n'],
    ['a: { c: 1 } # one\n', 5, 'a: { c: 1, b: 5 } # one\n'],
  ])('in %j', (text, value, result) => expect(withValue(text, ['a', 'b'], value)).toBe(result));
});
