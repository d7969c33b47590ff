// What the drawing tools do to a scenario's text.
import { describe, expect, it } from 'vitest';
import { plainLayout } from '../../../src/game/scoring/layout.js';
import { warningsIn } from '../../../src/game/scoring/warnings.js';
import { catalogue } from '../../../src/hosts/node/files.js';
import { Draft } from '../../../src/hosts/workbench/drawing/draft.js';
import { dragged, handlesOf } from '../../../src/hosts/workbench/drawing/handles.js';
import { linkedTo, renameZone, unlinkZone } from '../../../src/hosts/workbench/drawing/names.js';
import {
  scoringsOf,
  setFirstRound,
  setHolder,
  setMoment,
  setWorth,
} from '../../../src/hosts/workbench/drawing/scoring.js';
import { flipped } from '../../../src/hosts/workbench/drawing/sums.js';
import { addCorner, addZone, deleteZone, KINDS, mirrorZone } from '../../../src/hosts/workbench/drawing/zones.js';
import { compile } from '../../../src/rules/scenario/compile/compile.js';

const blank = (system = 'kings-of-war') =>
  `format: 1\nid: mine\nsystem: ${system}\n\nscoring:\n  - { when: game-end, points: 0 }\n`;

function drawing(text) {
  const scenario = catalogue().read({ name: 'mine.yaml', text });
  const rules = compile(scenario);
  const layout = plainLayout(rules);
  const handles = handlesOf(scenario, rules, layout);
  const handle = (label) => handles.find((one) => one.label.startsWith(label));
  const after = (change) => {
    const draft = new Draft(scenario);
    change(draft);
    return drawing(draft.text);
  };
  return {
    text,
    scenario,
    rules,
    handle,
    after,
    place: (name) => layout.sites.find((site) => site.name === name).regions[0],
    add: (kind) => after((draft) => addZone(draft, kind, rules.table, handles)),
    drag: (label, x, y) => drawing(dragged(text, handle(label), { x, y }, 0.5)),
    mirror: (name, axes) => after((draft) => mirrorZone(draft, handle(`Move ${name}`), axes, rules.table, handles)),
  };
}
const ours = (id) => drawing(catalogue().scenario(id).text);
const near = (figures) => Object.fromEntries(Object.entries(figures).map(([key, one]) => [key, expect.closeTo(one)]));

describe('a drawn zone', () => {
  it.each(['kings-of-war', 'warmachine', 'warlord'])('of each kind scores in %s, and leaves no trace', (system) => {
    const drawn = KINDS.reduce((one, kind) => one.add(kind), drawing(blank(system)));
    expect(drawn.rules.groups).toEqual(KINDS);
    expect(KINDS.reduce((one, kind) => one.after((draft) => deleteZone(draft, kind)), drawn).text).toBe(blank(system));
  });

  it.each(KINDS)('that is a %s has a twin that follows it, and evens the table', (kind) => {
    const alone = drawing(blank()).add(kind).drag(`Move ${kind}`, -20, -5);
    expect(warningsIn(alone.scenario).join()).toContain('no twin');
    const pair = alone.mirror(kind, ['x', 'y']).drag(`Move ${kind} 2`, 2, -1);
    expect(pair.place(kind)).toMatchObject(near({ x: 14, y: 20 }));
    expect(pair.place(`${kind} 2`)).toMatchObject(near({ x: 58, y: 28, area: alone.place(kind).area }));
    expect(warningsIn(pair.scenario)).toEqual([]);
    expect(() => pair.mirror(kind, ['x', 'y'])).toThrow(`would lie on ${kind} 2`);

    const apart = pair.after((draft) => unlinkZone(draft, `${kind} 2`)).drag(`Move ${kind} 2`, 1, 0);
    expect([apart.place(kind).x, apart.place(`${kind} 2`).x]).toEqual([14, 59]);
    expect(linkedTo(apart.scenario.file, kind)).toEqual([]);
  });

  it('that is a polygon keeps its new corners as its scale changes', () => {
    const hexagon = drawing(blank()).add('polygon');
    const spiked = hexagon
      .after((draft) => addCorner(draft, hexagon.handle('Move corner 5')))
      .drag('Move corner 6', 0, 3);
    // A triangle with a base of 8" and a height of 3".
    const area = hexagon.place('polygon').area + 12;
    expect(spiked.place('polygon').area).toBeCloseTo(area);
    expect(spiked.after((draft) => draft.setDefault('polygon_scale', 2)).place('polygon').area).toBeCloseTo(4 * area);
  });

  it('that is a polygon is reshaped along with its twin', () => {
    const pair = drawing(blank()).add('polygon').drag('Move polygon', -20, 0).mirror('polygon', ['x']);
    const spiked = pair
      .after((draft) => addCorner(draft, pair.handle('Move corner 5 of polygon 2')))
      .drag('Move corner 6 of polygon 2', 1, 3);
    const spikes = ['polygon', 'polygon 2'].map((name) => spiked.handle(`Move corner 6 of ${name}`).at);
    expect(spikes).toEqual([near({ x: 15, y: 33 }), near({ x: 57, y: 33 })]);
  });

  it('takes its parameters along to a new name, whatever that is', () => {
    const two = drawing(blank()).add('circle').add('circle');
    const { rules } = two.after((draft) => renameZone(draft, 'circle', "Caesar's Hill: north"));
    expect(rules.groups).toEqual(["Caesar's Hill: north", 'circle 2']);
    expect(rules.params.slice(0, 4).map(({ name }) => name)).toEqual([
      'caesars_hill_north_radius',
      'caesars_hill_north_vp',
      'circle_2_radius',
      'circle_2_vp',
    ]);
    expect(two.after((draft) => renameZone(draft, 'circle', '橋')).rules.groups).toContain('橋');
    expect(() => two.after((draft) => renameZone(draft, 'circle', 'circle 2'))).toThrow('already');
  });
});

describe("a change to one zone's scoring", () => {
  const timings = ({ rules }) =>
    rules.awards.map(({ when, targets }) => [when, ...targets.map(({ zone }) => zone.name)]);

  it('leaves behind the zones that only stood in the same award', () =>
    expect(timings(ours('supply-drop').after((draft) => setMoment(draft, 'left', 0, 'round-end')))).toEqual([
      ['turn-start', 'middle', 'right'],
      ['round-end', 'left'],
      ['turn-start', 'left', 'middle', 'right'],
    ]));

  it('takes along those that are judged with it, and drops a top score that no longer holds', () => {
    const changed = ours('hold-the-line').after((draft) => setMoment(draft, 'middle', 0, 'round-end'));
    expect(timings(changed)).toEqual([['round-end', 'left', 'middle', 'right']]);
    expect(changed.rules.max).toBeUndefined();
    expect(changed.after((draft) => setHolder(draft, 'left', 0, 'alone')).rules.awards[0].contest).toBeDefined();
  });

  it('keeps the other tests of its award', () => {
    const text = drawing(blank())
      .add('circle')
      .text.replace('when: game-end', 'when: round-end, if: is_first or points < 3');
    const changed = drawing(text)
      .after((draft) => setFirstRound(draft, 'circle', 0, 3))
      .after((draft) => setMoment(draft, 'circle', 0, 'own-end'));
    expect(changed.scenario.file.scoring[0].if).toBe('own_turn and round >= 3 and (is_first or points < 3)');
    expect(scoringsOf(changed.scenario.file, 'circle')).toMatchObject([{ moment: 'own-end', fromRound: 3 }]);
  });

  it('gives a bare worth a parameter, so that it can be tuned', () => {
    const { rules } = ours('loot').after((draft) => setWorth(draft, 'centre', 1, 3));
    expect(rules.params.find(({ name }) => name === 'centre_vp').value).toBe(3);
  });
});

describe('in our own scenarios', () => {
  const IDS = ['control', 'kill-zone', 'push', 'anarchy', 'scenic-steamroller', 'the-platform', 'reconnaissance'];
  it.each(IDS)('%s, a zone can be renamed and deleted, and the comments above the rest stay', (id) => {
    const start = ours(id);
    const [{ name }] = start.rules.zones;
    const renamed = start.after((draft) => renameZone(draft, name, 'new: name'));
    expect(renamed.text.match(/#.*/g)).toEqual(start.text.match(/#.*/g));
    expect(renamed.after((draft) => renameZone(draft, 'new: name', name)).text).toBe(start.text);
    const less = start.after((draft) => deleteZone(draft, name));
    expect(less.rules.zones.map((zone) => zone.name)).not.toContain(name);
    expect(warningsIn(less.scenario).join()).not.toContain('nothing uses');
  });
});

describe('a distance from the other edge', () => {
  it.each([
    [12, 'width - 12'],
    [0, 'width'],
    ['width', 0],
    ['width - inset + 2', 'inset - 2'],
    ['width / 2 - max(a - 1, b) + 3', 'width / 2 + max(a - 1, b) - 3'],
    ['a-b', 'width - (a-b)'],
    ['a < 2', 'width - (a < 2)'],
  ])('turns %s into %s', (written, result) => expect(flipped(written, 'width')).toBe(result));
});
