// What the tools for sides, reserves, terrain and loot do to a scenario.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { warningsIn } from '../../../src/game/scoring/warnings.js';
import { setCarriedWorth, setCarrier, setDestination } from '../../../src/hosts/workbench/drawing/loot.js';
import {
  addReserves,
  removeReserves,
  setArrival,
  setEntrances,
  setReservesSide,
  setShare,
} from '../../../src/hosts/workbench/drawing/reserves.js';
import { removeAward, setScorer } from '../../../src/hosts/workbench/drawing/scoring.js';
import {
  renameSide,
  setArmyPoints,
  setDeployment,
  setFirstTurn,
  setHoldingOut,
} from '../../../src/hosts/workbench/drawing/sides.js';
import {
  addPiece,
  deletePiece,
  mirrorPiece,
  setPieceFigure,
  setPieceKind,
  setRound,
  setTwin,
} from '../../../src/hosts/workbench/drawing/terrain.js';
import { deleteZone } from '../../../src/hosts/workbench/drawing/zones.js';
import { score } from '../../../src/index.js';
import { evenground, scratch } from '../../support/project.js';
import { blank, drawing, near, ours, SYSTEMS } from './drawn.js';

const through = (start, ...changes) => changes.reduce((one, change) => one.after(change), start);
const commentsOf = ({ text }) => text.match(/#.*/g);

/** Each change that makes a siege, with the one that takes it back. */
const SIEGE = [
  [
    (draft, rules) => setArmyPoints(draft, rules, 'b', 0.6 * rules.armyPoints),
    (draft, rules) => setArmyPoints(draft, rules, 'b'),
  ],
  [(draft) => setFirstTurn(draft, 'b'), (draft) => setFirstTurn(draft)],
  [
    (draft, rules) => setDeployment(draft, rules, 'b', 'box'),
    (draft, rules) => setDeployment(draft, rules, 'b', 'strip'),
  ],
  [(draft) => setHoldingOut(draft, 'b', 3), (draft) => setHoldingOut(draft, 'b')],
  [addReserves, (draft) => removeReserves(draft, 0)],
  [(draft, { table }, handles) => addPiece(draft, table, handles), (draft) => deletePiece(draft, 0)],
  [(draft) => renameSide(draft, 'b', 'Rebels'), (draft) => renameSide(draft, 'b', '')],
];
const besieged = (start) => through(start, ...SIEGE.map(([make]) => make));

describe('a siege', () => {
  it.each(SYSTEMS)('in %s is as it is drawn, and leaves no trace', (system) => {
    const start = drawing(blank(system)).add('circle').add('token');
    const siege = besieged(start);
    const { sides, armyPoints, firstTurn, reserves, table } = siege.rules;
    expect(sides).toEqual([{ armyPoints }, { name: 'Rebels', armyPoints: 0.6 * armyPoints }]);
    expect([firstTurn, reserves[0].side, reserves[0].share, table.fixed.length]).toEqual([1, 'b', 0.3, 1]);
    expect(siege.labels.slice(3)).toEqual([
      "The Rebels' army points",
      "Width of the Rebels' deployment zone",
      "Depth of the Rebels' deployment zone",
      "The Rebels' points for holding out",
      "Share of the Rebels' army in reserve",
    ]);
    const looted = siege.after((draft) => setDestination(draft, 'token', 1, 'enemy half', 2));
    expect(warningsIn(looted.scenario)).toEqual([]);
    expect(through(siege, ...SIEGE.map(([, undo]) => undo)).text).toBe(start.text);
  });

  it('in One Page Rules can be played', async () => {
    const { text } = besieged(drawing(blank('one-page-rules')).add('circle').add('token'))
      .after((draft) => setDestination(draft, 'token', 1, 'enemy half', 2))
      .after((draft) => draft.setDefault('army_points', 1000));
    const { status, stdout } = await evenground('run mine.yaml --games 2 --json', scratch({ 'mine.yaml': text }));
    expect([status, JSON.parse(stdout).summary[0].games]).toEqual([0, 2]);
  });

  it.each(['siege', 'supply-drop', 'push'])('can be made of %s, and its comments stay', (id) => {
    const siege = besieged(ours(id));
    expect(siege.words()).toMatch(/The Rebels' army: 1,200 points.*The Rebels deploy first.*the Rebels put 30%/s);
    expect(siege.words()).toContain('The Rebels only: you score 3 points.');
    expect(commentsOf(siege)).toEqual(commentsOf(ours(id)));
  });
});

describe('a side', () => {
  it("keeps a parameter's own name, and widens its range for a size beyond it", () => {
    const { file } = through(
      ours('siege'),
      (draft) => renameSide(draft, 'b', 'Baron'),
      (draft, rules) => setArmyPoints(draft, rules, 'b', 3000),
    ).scenario;
    expect(file.params.garrison).toMatchObject({ default: 3000, max: 3000, about: "The Baron's army points" });
  });

  it.each(['army_points', 'both'])('that had %s with the other is resized alone', (param) => {
    const text = `${blank()}params: {both: 2000}\nsides: {a: {army_points: ${param}}, b: {army_points: ${param}}}\n`;
    const { rules } = drawing(text).after((draft, before) => setArmyPoints(draft, before, 'b', 900));
    expect(rules.sides.map(({ armyPoints }) => armyPoints)).toEqual([2000, 900]);
  });

  it.each([
    ['the attacker', 'The other side is called "the attacker" already.'],
    ['x'.repeat(41), 'found 41 letters, expected at most 40'],
  ])('cannot be called %s', (name, said) =>
    expect(() => ours('siege').after((draft) => renameSide(draft, 'b', name))).toThrow(said),
  );

  it.each([
    ['circle', 'side b in a circle 24" across, centred 36" from the left and 36" from edge a'],
    ['polygon', 'side b in a shape with corners at (72", 48"), (0", 48"), (18", 36") and (54", 36")'],
  ])('may deploy in a %s as deep as its strip', (shape, words) =>
    expect(
      drawing(blank())
        .after((draft, rules) => setDeployment(draft, rules, 'b', shape))
        .words(),
    ).toContain(words),
  );
});

describe('reserves', () => {
  it('follow their side, and give a parameter of the text its new value', () => {
    const changed = through(
      ours('relief-column'),
      (draft) => setShare(draft, 0, 0.6),
      (draft) => setArrival(draft, 0, 'from_round', 3),
      addReserves,
      (draft) => setReservesSide(draft, 1),
    );
    expect(changed.words()).toMatch(/the Garrison puts 60%.*from round 3.*left arrive in round 5.*each side puts 30%/s);
    expect(changed.labels.at(-1)).toBe("Share of each side's army in reserve");
  });

  it('have no latest round once they have no roll', () => {
    const changed = ours('relief-column').after((draft) => setArrival(draft, 0, 'roll'));
    expect([changed.words().includes('They arrive in round 2.'), warningsIn(changed.scenario)]).toEqual([true, []]);
  });

  it.each([
    [['left'], 'left'],
    [
      ['left', 'own', 'right'],
      ['own', 'flanks'],
    ],
    [
      ['left', 'own', 'outpost', 'right', 'enemy'],
      ['outpost', 'any'],
    ],
  ])('that enter by %j are written as %j', (places, written) =>
    expect(
      ours('relief-column').after((draft) => setEntrances(draft, 0, places)).scenario.file.reserves[0].enter,
    ).toEqual(written),
  );

  it('come from their own edge once their zone is deleted', () => {
    const { rules } = through(
      ours('relief-column'),
      (draft) => setEntrances(draft, 0, ['outpost']),
      (draft) => deleteZone(draft, 'outpost'),
    );
    expect(rules.reserves[0]).toMatchObject({ edges: ['own'], zones: [] });
  });
});

describe('fixed terrain', () => {
  const wall = () =>
    drawing(blank())
      .after((draft, { table }) => addPiece(draft, table, []))
      .drag('Move terrain obstacle', -20, -10)
      .after((draft) => setPieceFigure(draft, 0, 'facing', 30));
  const shapesOf = ({ rules }) => rules.table.fixed.map(({ shape }) => shape);

  it.each([
    ['x', { x: 56, y: 14, facing: -30 }],
    ['y', { x: 16, y: 34, facing: -30 }],
  ])('is mirrored across %s with its angle', (axis, image) => {
    const pair = wall().after((draft, { table }, handles) => mirrorPiece(draft, 0, handles[0], axis, table));
    expect(shapesOf(pair)).toMatchObject([near({ x: 16, y: 14, facing: 30 }), near(image)]);
  });

  it("has a twin that follows it, and stays put without it, though side b's edge was its own", () => {
    const twinned = ours('siege').after((draft) => setTwin(draft, 1, true));
    const moved = twinned.drag('Move terrain Wall 2 for b', 1, 2);
    expect(shapesOf(moved).slice(1, 3)).toMatchObject([near({ x: 54, y: 26.5 }), near({ x: 18, y: 21.5 })]);
    expect(shapesOf(twinned.after((draft) => setTwin(draft, 1, false)))[1]).toMatchObject(near({ x: 55, y: 28.5 }));
  });

  it('takes the usual size of a new kind, unless it was given one', () => {
    const asForest = (draft, { table }) => setPieceKind(draft, 0, 'forest', table);
    // A forest is 6.6" to 11" across.
    expect(shapesOf(wall().after(asForest))).toEqual([{ x: 16, y: 14, diameter: 9 }]);
    const sized = through(wall(), (draft) => setPieceFigure(draft, 0, 'width', 20), asForest);
    expect(shapesOf(sized)).toMatchObject([{ width: 20, facing: 30 }]);
    const round = sized.after((draft) => setRound(draft, 0, true)).type('Move terrain forest', 'Radius', 4);
    expect([shapesOf(round), warningsIn(round.scenario)]).toEqual([[{ x: 16, y: 14, diameter: 8 }], []]);
  });
});

describe('loot', () => {
  /** The points, when one side's only unit stands so far from edge a, and carries the token. */
  function pointsOf({ text }, side, y) {
    const pieces = [{ id: 'unit', side, strength: 2, shape: { x: 36, y, width: 4, depth: 3 } }];
    const scenario = join(scratch({ 'mine.yaml': text }), 'mine.yaml');
    return score({ format: 2, scenario, pieces, moments: [{ markers: { token: { carrier: 'unit' } } }] }).points[side];
  }
  const plain = () => drawing(blank()).add('token');

  it('pays more in the enemy half, for either side, and that half goes when it is not wanted', () => {
    const loot = plain().after((draft) => setDestination(draft, 'token', 0, 'enemy half', 2));
    expect(['a', 'b'].flatMap((side) => [10, 38].map((y) => pointsOf(loot, side, y)))).toEqual([1, 2, 2, 1]);
    expect(loot.after((draft) => setDestination(draft, 'token', 0, undefined, 2)).text).toBe(plain().text);
    expect(loot.after((draft) => deleteZone(draft, 'enemy half')).text).toBe(plain().text);
    expect(loot.after((draft) => deleteZone(draft, 'token')).text).toBe(blank());
  });

  it('pays one side in a zone that scores nothing by itself', () => {
    const loot = through(
      plain().add('circle').type('Move circle', 'From the left', 36).type('Move circle', 'From edge a', 40),
      (draft) => removeAward(draft, 'circle', 1),
      (draft) => setDestination(draft, 'token', 0, 'circle', 2),
      (draft) => setCarriedWorth(draft, 'token', 0, 'there', 5),
      (draft) => setCarriedWorth(draft, 'token', 0, 'elsewhere', 0),
      (draft) => setScorer(draft, 'token', 0, 'a'),
    );
    expect([pointsOf(loot, 'a', 40), pointsOf(loot, 'a', 30), pointsOf(loot, 'b', 40)]).toEqual([5, 0, 0]);
    expect(() =>
      pointsOf(
        loot.after((draft) => setCarrier(draft, 'token', 'a')),
        'b',
        40,
      ),
    ).toThrow(/only/);
  });

  it('of our own can be changed', () => {
    expect(ours('push').after((draft) => setCarriedWorth(draft, 'own', 1, 'there', 3)).text).toBe(
      ours('push').text.replace('default: 2, min: 0, max: 100', 'default: 3, min: 0, max: 100'),
    );
    const open = through(
      ours('escort'),
      (draft) => setCarriedWorth(draft, 'chest', 0, 'elsewhere', 1),
      (draft) => setCarrier(draft, 'chest'),
    );
    expect(open.words()).toMatch(/Carrying any chest token scores 2 points if .* in safety, and otherwise 1 point/);
    expect([...open.rules.tokens.values()]).toMatchObject([{ only: undefined, given: 0 }]);
  });
});
