// A handout's words and its map say what is played.
import { describe, expect, it } from 'vitest';
import { catalogue } from '../../../src/hosts/node/files.js';
import { handoutPage } from '../../../src/render/rules/handout.js';
import { Phrase } from '../../../src/render/rules/phrases.js';
import { compile } from '../../../src/rules/scenario/compile/compile.js';

const PLAIN = {
  format: 1,
  id: 'mine',
  system: 'kings-of-war',
  sides: { a: { name: 'Attacker' }, b: { name: 'Defender' } },
  first_turn: 'a',
  zones: { spot: { circle: { x: 20, y: 10, radius: 3 } } },
  scoring: [{ when: 'game-end', hold: 'spot', within: 3 }],
};
const scenarioOf = (keys) => catalogue().read({ name: 'mine.yaml', text: JSON.stringify({ ...PLAIN, ...keys }) });
const pageOf = (scenario) => handoutPage(scenario, compile(scenario));
const handout = (keys) => pageOf(scenarioOf(keys));
const wordsOf = (keys) =>
  handout(keys)
    .replace(/<[^>]+>/g, '')
    .replaceAll('&quot;', '"')
    .replaceAll('&#39;', "'");
const figureOf = (element, name) => Number(new RegExp(` ${name}="(.*?)"`).exec(element)[1]);
const labelOf = (page, start) => new RegExp(`<text [^>]*>${start}`).exec(page)[0];

const box = (left, right, near, far) => ({ box: { x: [left, right], y: [near, far] } });
const rim = (inches) => ({ ...box(0, 72, 0, 48), without: [box(inches, 72 - inches, inches, 48 - inches)] });
const CENTRE = { circle: { x: 36, y: 24, radius: 6 } };
const SURROUNDED = { deployment: { a: rim(4), b: CENTRE } };

describe('a shape', () => {
  it.each([
    [rim(4), true],
    [{ ...rim(4), seen_from: 'b' }, true],
    [rim(1), false],
    [rim(4.1), false],
    [box(0, 72, 0, 48), false],
  ])('%j is called the deployment zone only if it is that: %s', (spot, same) =>
    expect(wordsOf({ ...SURROUNDED, zones: { spot } }).includes("spot: the Attacker's deployment zone")).toBe(same),
  );

  it('to deploy in is given with its cut', () =>
    expect(wordsOf(SURROUNDED)).toContain(
      `(but not in a box 64" × 40", 4" to 68" from the Attacker's left, 4" to 44" from`,
    ));

  it('is given with every cut, as its side sees them', () => {
    const without = [
      { circle: { x: 12, y: 8, radius: 2 } },
      {
        polygon: [
          [20, 4],
          [24, 4],
          [24, 8],
        ],
      },
    ];
    expect(wordsOf({ zones: { spot: { ...box(10, 30, 2, 12), without, seen_from: 'b' } } })).toContain(
      `a box 20" × 10", 10" to 30" from the Defender's left, 2" to 12" from the Defender's edge (but not in a circle 4" across, centred 12" from the Defender's left and 8" from the Defender's edge, nor in a shape with corners at (20", 4"), (24", 4") and (24", 8")`,
    );
  });

  it('as wide as the table, but off to one side, is not of the full width', () =>
    expect(wordsOf({ zones: { spot: box(10, 82, 2, 12) } })).toContain('a box 72" × 10", 10" to 82" from'));
});

describe("with the armies at the table's ends", () => {
  const ENDS = { deployment: { a: box(0, 6, 0, 48), b: CENTRE } };

  it("the words say which end is whose, and measure from nobody's edge", () => {
    const words = wordsOf(ENDS);
    expect(words).toContain("the Attacker's own edge is the left end, and the Defender's own edge is the right end.");
    expect(words).toContain('centred 20" from the left and 10" from the bottom of the map');
    expect(words).not.toMatch(/edge a|from the \w+'s edge/);
  });

  it('the map names each side at its end', () => {
    const page = handout(ENDS);
    expect(figureOf(labelOf(page, 'Attacker \\(a\\)'), 'x')).toBeLessThan(0);
    expect(figureOf(labelOf(page, 'Defender \\(b\\)'), 'x')).toBeGreaterThan(
      figureOf(/<rect [^>]*stroke=/.exec(page)[0], 'width'),
    );
  });
});

describe('the map', () => {
  it("keeps a narrow deployment zone's label on the table", () =>
    // Its 22 letters are each over 5 pixels wide.
    expect(figureOf(labelOf(handout(SURROUNDED), 'Attacker deploys here'), 'x')).toBeGreaterThan(55));

  it.each([
    [[{ when: 'game-end' }], ['1 point']],
    [[{ when: 'round-end' }], ['1 point a round']],
    [[{ when: 'turn-end', if: 'round >= 2' }], ['1 point a turn']],
    [
      [
        { when: 'round-end', if: 'round == 3' },
        { when: 'game-end', hold: { spot: 2 } },
      ],
      ['1 point in round 3', '+ 2 points at the end'],
    ],
    [
      [{ when: 'turn-end', if: 'round >= 2' }, { when: 'game-end' }],
      ['1 point a turn from round 2', '+ 1 point at the end'],
    ],
    [[{ when: 'game-end', side: 'b' }], ['Defender: 1 point']],
    // The second award's points are for the rules to give.
    [[{ when: 'game-end' }, { when: 'round-end', points: '2 * held' }], []],
  ])('labels a zone that is scored by %j with %j', (awards, labels) => {
    const page = handout({ scoring: awards.map((award) => ({ hold: 'spot', ...award })) });
    expect(page.match(/(?<=>)[^<]*points?[^<]*(?=<\/text>)/g) ?? []).toEqual(labels);
  });

  it('does not number a marker that is the only one of its name', () =>
    expect(pageOf(catalogue().scenario('raze')).match(/(?<=>)centre[^<]*(?=<\/text>)/g)).toEqual(['centre']));

  it('has no token that starts in hand', () =>
    expect(pageOf(catalogue().scenario('escort'))).not.toContain('data-marker'));

  it('calls fixed terrain by its name, or else by its kind', () => {
    const terrain = [
      { kind: 'forest', name: 'Old Wood', x: 9, y: 24, diameter: 6 },
      { kind: 'hill', x: 50, y: 24, diameter: 6 },
    ];
    expect(handout({ terrain }).match(/(?<=>)(Old Wood|forest|hill)(?=<\/text>)/g)).toEqual(['Old Wood', 'hill']);
  });
});

const chests = (more) => ({
  zones: {},
  setup: [{ place: 'spot', count: 4, worths: [1, 0, 0, 0], hidden_until: 2, ...more }],
});

it.each([
  [
    chests({}),
    'each player dealing a shuffled set of the worths 1, 0, 0 and 0 over their own half of them (any left over are not used)',
  ],
  [chests({ dealt: 'together' }), 'dealt over them all, face down until round 2 ends, and neither player may look'],
  [
    {
      system: 'warmachine',
      scoring: [{ when: 'game-end', hold: 'spot', holder: 'alone', roles: ['commander', 'trooper'] }],
    },
    'if you have any commanders or troopers that',
  ],
  [
    { system: 'warmachine', reserves: [{ except: ['caster', 'Scout'] }] },
    'its whole army, other than its caster and Scout units, in reserve',
  ],
  [
    {
      zones: {
        spot: {
          circle: { x: 0, y: 24, radius: 12 },
          without: [{ box: { x: [-12, 0], y: [12, 36] } }, { box: { x: [-2, 2], y: [22, 26] } }],
        },
      },
    },
    // Nothing is said of the cut that is off the table.
    `(but not in a box 4" × 4", -2" to 2" from the Attacker's left, 22" to 26" from the Attacker's edge).`,
  ],
])('of %j it says: %s', (keys, sentence) => expect(wordsOf(keys)).toContain(sentence));

it.each([
  ['enemy_units / 2', 'half of the units that your opponent brought'],
  ['destroyed / 100', '(the army points that you have destroyed) divided by 100'],
])('%s is "%s"', (expression, words) => expect(new Phrase(compile(scenarioOf({})), expression).asNumber()).toBe(words));
