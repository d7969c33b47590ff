// What the drawing tools do to a scenario's text.
import { describe, expect, it } from 'vitest';
import { warningsIn } from '../../../src/game/scoring/warnings.js';
import { linkedTo, unlinkZone } from '../../../src/hosts/workbench/drawing/links.js';
import { renameZone } from '../../../src/hosts/workbench/drawing/names.js';
import {
  addAward,
  scoringsOf,
  setFirstRound,
  setHolder,
  setMoment,
} from '../../../src/hosts/workbench/drawing/scoring.js';
import { flipped } from '../../../src/hosts/workbench/drawing/sums.js';
import { joinWorths, setWorth, splitWorth } from '../../../src/hosts/workbench/drawing/worths.js';
import { addCorner, deleteZone, KINDS, setGap, setPlacing } from '../../../src/hosts/workbench/drawing/zones.js';
import { blank, drawing, near, ours, SYSTEMS } from './drawn.js';

describe('a drawn zone', () => {
  it.each(SYSTEMS)('of each kind scores in %s, and leaves no trace', (system) => {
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
    expect(linkedTo(apart.scenario, kind)).toEqual([]);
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

describe('a twin that is given its own figures', () => {
  const twins = (kind) => drawing(blank()).add(kind).drag(`Move ${kind}`, -20, -5).mirror(kind, ['x', 'y']);
  const figures = ({ rules }, read) =>
    Object.fromEntries(rules.awards.flatMap((award) => award.targets.map(({ zone }) => [zone.name, read(award)])));

  it.each(['marker', 'marker 2'])('has its own range and first round, and labels that say whose: %s', (name) => {
    const text = twins('marker')
      .text.replace('params:', 'params:\n  opens: 2')
      .replace('when: game-end', 'when: round-end, if: round >= opens');
    const apart = drawing(text).after((draft) => unlinkZone(draft, name));
    const [{ index }] = scoringsOf(apart.scenario.file, 'marker 2');
    const changed = apart.slide('Range of marker 2', 5).after((draft) => setFirstRound(draft, 'marker 2', index, 4));
    expect(figures(changed, ({ presence }) => presence.range)).toEqual({ marker: 3, 'marker 2': 5 });
    expect(['marker', 'marker 2'].map((one) => scoringsOf(changed.scenario.file, one).length)).toEqual([1, 1]);
    expect(changed.words()).toContain('from round 2:\nHolding marker scores');
    expect(changed.words()).toContain('from round 4:\nHolding marker 2 scores');
    expect(new Set(apart.labels).size).toBe(apart.labels.length);
  });

  it('has its own range once the players place it', () => {
    const placed = twins('marker').after((draft, { table }) => setPlacing(draft, 'marker 2', 'anywhere', table, []));
    expect(linkedTo(placed.scenario, 'marker')).toEqual(['marker 2']);
    const apart = placed.after((draft) => unlinkZone(draft, 'marker 2')).slide('Range of marker', 1);
    expect(figures(apart, ({ presence }) => presence.range)).toEqual({ marker: 1, 'marker 2': 3 });
  });

  it('leaves its sliders to its twin when it is deleted', () =>
    expect(
      twins('circle')
        .after((draft) => deleteZone(draft, 'circle'))
        .labels.slice(0, 2),
    ).toEqual(['Radius of circle 2', 'Points for circle 2']));
});

describe('a worth that differs by side', () => {
  const crossed = () =>
    drawing(blank())
      .add('token')
      .drag('Move token', 0, -10)
      .after((draft) => splitWorth(draft, 'token', 0, 2, () => 'a'))
      .drag('Move token', 0, 20);

  it("stays each side's across the centre line, and each slider says whose it is", () => {
    const slid = crossed().slide('Points for token, to side b', 7);
    expect(slid.words()).toContain('Carrying token scores 1 point for side a or 7 points for side b.');
    expect(slid.labels).toEqual(['Points for token, to side a', 'Points for token, to side b']);
  });

  it('goes back to what it was', () =>
    expect(crossed().after((draft) => joinWorths(draft, 'token', 0)).text).toBe(
      drawing(blank()).add('token').drag('Move token', 0, 10).text,
    ));

  it('is labelled the other way round for a twin in the other half that has its own', () => {
    const apart = crossed()
      .mirror('token', ['y'])
      .after((draft) => unlinkZone(draft, 'token 2'))
      .slide('Points for token 2, to side a', 9);
    expect(apart.words()).toContain('Carrying token 2 scores 9 points for side a or 1 point for side b.');
  });
});

it('a second way to score has a slider with a label of its own', () =>
  expect(
    drawing(blank())
      .add('circle')
      .after((draft) => addAward(draft, 'circle')).labels,
  ).toEqual(['Radius of circle', 'Points for circle', 'Points for circle (2)']));

it('the gaps of placed markers are parameters, whether or not they were', () => {
  const gaps = (id, name) =>
    ours(id)
      .after((draft) => setGap(draft, name, 'apart', 15))
      .after((draft) => setGap(draft, name, 'edge_gap', 4.5));
  for (const changed of [gaps('capture-and-control', 'marker'), gaps('standard-mission', 'marker')]) {
    const { apart, edge_gap } = changed.scenario.file.setup[0];
    const values = Object.fromEntries(changed.rules.params.map(({ name, value }) => [name, value]));
    expect([values[apart], values[edge_gap]]).toEqual([15, 4.5]);
  }
});

describe('a typed measurement', () => {
  const own = (zone, params = '') =>
    `format: 1\nid: mine\nsystem: kings-of-war\nparams: {${params}}\nzones: {z: ${zone}}\nscoring: [{when: game-end, hold: z}]\n`;
  const CIRCLE = own('{circle: {x: 36, y: 24, radius: r}}', 'r: {type: length, default: 6, min: 2, max: 20}');
  const WHOLE = own('{circle: {x: 36, y: 24, diameter: d}}', 'd: {type: whole, default: 12, min: 2, max: 40}');
  const BOX = own('{box: {x: [10, 20], y: [0, 8]}, seen_from: b}');

  it.each([
    ['Radius', 25, CIRCLE, 'Radius: found 25", expected 2" to 20".'],
    ['Radius', 1, CIRCLE, 'Radius: found 1", expected 2" to 20".'],
    ['From the left', 80, CIRCLE, 'From the left: found 80", expected 0" to 72".'],
    ['Radius', 6.2, WHOLE, 'Radius: found 6.2", expected steps of 0.5" from 6".'],
    ['Width', 0, BOX, 'Width: found 0", expected 0.5" to 62".'],
    ['From edge a', 47, BOX, 'From edge a: found 47", expected 4" to 44".'],
  ])('%s of %d is refused with its limits', (label, inches, text, said) =>
    expect(() => drawing(text).type('Move z', label, inches)).toThrow(said),
  );

  it.each([
    ['Radius', 20, CIRCLE, { radius: 20 }],
    ['Radius', 8.125, CIRCLE.replace('length', 'number'), { radius: 8.125 }],
    ['Radius', 6.5, WHOLE, { radius: 6.5 }],
    ['Width', 62, BOX, { x: 31, spanX: 31 }],
    ['From edge a', 4, BOX, { y: 4, spanY: 4 }],
  ])('%s of %d is kept as it is given', (label, inches, text, shape) =>
    expect(drawing(text).type('Move z', label, inches).place('z')).toMatchObject(near(shape)),
  );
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
