// Picking loot up, carrying it and losing it.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { engineOf, example, ROOT, rulesOf, times } from '../../support/project.js';
import { faultsIn } from '../../support/referee.js';
import { scripted, setPosition, trials } from '../../support/set-position.js';

const LOOT = join(ROOT, 'scenarios/packs/kings-of-war-rulebook/loot.yaml');
const FAR = ['Shield troop', 66, 44];
const MINE = [0, 0, { carrier: ['own', 0] }];
const THEIRS = [0, 0, { carrier: ['enemy', 0] }];
const position = (own, loot, enemy = [FAR], scenario = LOOT) => ({
  scenario,
  jitter: 0,
  own,
  enemy,
  markers: { centre: [], loot },
});
const setOut = (...parts) => setPosition(position(...parts), 0, 0);
const halts = (game, turns = 1) => game.play(turns, scripted(game));
const lying = ({ battle }) =>
  battle.state.score.layout.sites.filter(({ state }) => state.carrier < 0).map(({ regions: [{ x, y }] }) => [x, y]);
/** The first piece goes straight ahead, if it may. */
const march = (game, gait, inches, more = {}) =>
  game.play(
    1,
    scripted(game, (moves, orders, shape) => {
      Object.assign(orders.add(moves.piece, shape, gait), more).end.moveTo(shape.x, shape.y + inches);
    }),
  );

describe('a counter is picked up', () => {
  const troop = [['Shield troop', 36, 20]];

  it('by ending a move on it, and not by passing over it or by declining', () => {
    expect(march(setOut(troop, [[36, 24]]), 'advance', 4).own[0].carries).toBe(1);
    expect(march(setOut(troop, [[36, 22]]), 'advance', 5).own[0].carries).toBe(0);
    expect(march(setOut(troop, [[36, 24]]), 'advance', 4, { takes: false }).own[0].carries).toBe(0);
  });

  it.each(['Captain', 'Siege engine'])('never by a %s', (name) => {
    expect(halts(setOut([[name, 36, 24]], [[36, 24]])).own[0].carries).toBe(0);
  });

  it('by nobody while both sides touch it', () => {
    const facing = (y) => halts(setOut(troop, [[36, 21]], [['Shield troop', 36, y]])).own[0].carries;
    expect([facing(22), facing(23)]).toEqual([0, 1]);
  });

  it('one a turn from a pile', () => {
    const pile = times(3, () => [36, 20]);
    const taken = (turns) => halts(setOut(troop, pile, [FAR], example('stockpile')), turns).own[0].carries;
    expect([taken(1), taken(2)]).toEqual([1, 2]);
  });
});

describe('a carrier', () => {
  const knights = [['Knight troop', 36, 10]];
  const goes = (loot, gait, inches) => march(setOut(knights, loot), gait, inches).own[0].shape.y - 10;

  it('has speed 5 at most, and may still double it', () => {
    expect([goes([], 'advance', 8), goes([MINE], 'advance', 5), goes([MINE], 'double', 10)]).toEqual([8, 5, 10]);
    expect(() => goes([MINE], 'advance', 5.5)).toThrow('goes too far');
    expect(() => goes([MINE], 'double', 10.5)).toThrow('goes too far');
  });

  it('cannot fly', () => {
    const over = (loot) =>
      march(setOut([['Winged beast', 36, 10]], loot, [['Shield troop', 36, 14]]), 'double', 9).own[0].shape.y;
    expect(over([])).toBe(19);
    expect(over([MINE])).toBeLessThan(14);
  });

  it('drops its counters where it sets off, and is then as fast as ever', () => {
    const game = march(setOut(knights, [MINE, MINE]), 'advance', 5, { drops: true });
    expect(lying(game)).toEqual(times(2, () => [36, 10]));
    expect(march(game, 'advance', 8).own[0].shape.y).toBe(23);
  });

  const victim = (y) => [['Archer troop', 36, y, { damage: 30 }]];
  /** The counters that the attacker has and that lie on the ground, in the games in which the carrier routs. */
  const spoils = (own, y, attack) => {
    const games = trials(position([own], [THEIRS], victim(y)), 0, 6, (game) => {
      game.play(1, attack(game));
      return game.enemy[0].alive ? [] : [[game.own[0].carries, lying(game)]];
    }).flat();
    expect(games.length).toBeGreaterThan(0);
    return [...new Set(games.map((one) => JSON.stringify(one)))].map((one) => JSON.parse(one));
  };
  const charges = (game) => scripted(game, (moves, orders) => moves.charge(orders, 1, false));
  const shoots = (game) => scripted(game, undefined, () => 1);

  it('loses them to whoever routs it in melee', () => {
    expect(spoils(['Guard regiment', 36, 20], 26, charges)).toEqual([[1, []]]);
  });

  it('leaves them where it stood if an individual routs it', () => {
    expect(spoils(['Champion', 36, 20], 26, charges)).toEqual([[0, [[36, 26]]]]);
  });

  it.each([30, 24])('leaves them where it stood if it is shot, at y = %i', (y) => {
    expect(spoils(['Archer regiment', 36, 20], y, shoots)).toEqual([[0, [[36, y]]]]);
  });
});

describe('the referee', () => {
  const set = { army_points: 1000 };
  const rules = rulesOf(LOOT, set);
  const engine = engineOf({ scenarios: [LOOT], set });
  const traces = times(4, (game) => engine.trace(0, game));

  it('finds no fault in games of Loot', () => {
    expect(traces.every(({ moments }) => moments.some(({ markers }) => markers))).toBe(true);
    expect(traces.flatMap((trace) => faultsIn(trace, rules))).toEqual([]);
  });

  it('catches a counter that is taken from afar, and a carrier that goes too fast', () => {
    const faults = traces.flatMap((trace) => {
      const markers = Object.fromEntries(trace.pieces.map(({ id }, k) => [`spare ${k + 1}`, { carrier: id }]));
      const setup = { ...trace.setup, spare: trace.pieces.map(() => ({ x: 36, y: 24 })) };
      return faultsIn({ ...trace, setup, moments: [{ round: 1, markers }, ...trace.moments] }, rules);
    });
    expect(faults.join('\n')).toMatch(/is taken from afar/);
    expect(faults.join('\n')).toMatch(/goes [\d.]+" on a/);
  });
});
