// Fury: a warbeast gains it by being forced, its warlock draws it off each turn, and one that keeps any may frenzy.
import { length } from '../../../base/geometry/angles.js';
import { runway } from '../../../base/geometry/sweep.js';
import { MAY } from '../../../rules/ability/parts.js';
import { other, type Side } from '../../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../../position.js';
import { type Battlefield, ROLLS } from '../battlefield.js';
import { rollTotal } from '../dice.js';
import { crossesAny } from '../ground.js';
import { WELL_IN_REACH } from '../models/approaches.js';
import { Orders } from '../order.js';
import type { Asking, Question } from '../question.js';
import { type Steps, task } from '../steps/step.js';
import { SHY, Stop, Surroundings } from '../surroundings.js';
import type { BattlegroupCombat } from './combat.js';
import { KEPT } from './focus.js';
import { DOWN, FRENZIED, NO_LEGS, OWN_ROLLS, RAN } from './state.js';
import { hitOn } from './wounds.js';

/** A beast frenzies if 2d6 plus its fury is more than this. */
const THRESHOLD = 9;
/** As a rule, a warlock hurts itself for fury only while it has this share of its health. */
const HALE = 0.75;
/** An enemy within so many inches of a warlock is near it. */
const NEAR = 18;
const STEP_BACK = 0.25;

export function furySteps(field: Battlefield, combat: BattlegroupCombat): Steps {
  const { state, position, abilities } = field;
  const { own, points: focus, blows } = combat;
  const room = new Surroundings(field);
  const stop = new Stop();
  const orders = new Orders();
  const missing = (warlock: number): number => state.profiles[warlock].boosts - focus.left(warlock);
  const furyOn = (beasts: readonly number[]): number => beasts.reduce((sum, beast) => sum + own.fury[beast], 0);

  function askPoints(piece: number, about: string, most: number, usual: number): Question | undefined {
    const options = Array.from({ length: most + 1 }, (_, points) => points);
    return most > 0 ? { kind: 'option', side: state.side, piece, about, options, usual } : undefined;
  }

  /** A point for each of its dead warbeasts. */
  function bond(warlock: number): void {
    const dead = focus.battlegroupOf(warlock).filter((beast) => position.destroyed[beast]);
    const points = Math.min(missing(warlock), dead.length);
    focus.spend(warlock, -points);
    if (field.log && points > 0) field.tell(warlock, warlock, { type: 'leach', points });
  }

  function nearestTo(beast: number): number {
    const { shapes } = position;
    const seen = [...position.onTableOf(other(state.side)), ...position.onTableOf(state.side)]
      .filter((model) => model !== beast && !field.isObject(model))
      .sort((p, q) => position.roughGap(beast, p) - position.roughGap(beast, q));
    return seen.find((model) => state.ground.sees(shapes[beast], shapes[model])) ?? NO_ONE;
  }

  /** Straight at a model, as far as a charge goes and the way is open. */
  function rush(beast: number, victim: number): void {
    const shape = position.shapes[beast];
    const [dx, dy] = [position.x[victim] - shape.x, position.y[victim] - shape.y];
    const [ux, uy] = [dx / length(dx, dy), dy / length(dx, dy)];
    const surefooted = abilities.may(beast, MAY.cross_rough) || abilities.may(beast, MAY.fly);
    const { walls, rough } = surefooted ? { walls: [], rough: [] } : state.ground;
    const wanted = Math.min(
      position.roughGap(beast, victim) - WELL_IN_REACH * combat.reachOf(beast),
      ...walls.map((wall) => runway(shape, ux, uy, wall) - SHY),
    );
    const full = combat.speedOf(beast) + (own.crippled[beast] & NO_LEGS ? 0 : combat.chargeBonusOf(beast));
    const most = crossesAny(rough, shape, ux, uy, Math.min(wanted, full)) ? full / 2 : full;
    orders.count = 0;
    const order = orders.add(beast, shape, 'frenzy');
    room.survey(beast, full);
    for (let inches = room.runway(shape, ux, uy, Math.min(wanted, most), stop); inches > 0; inches -= STEP_BACK) {
      if (!room.fits(order.end.moveTo(shape.x + ux * inches, shape.y + uy * inches))) continue;
      field.move(order);
      return;
    }
  }

  /** It makes one blow at the nearest model that it sees, friend or foe, and does nothing else in this turn. */
  function frenzy(beast: number): void {
    own.fury[beast] = own.focus[beast] = 0;
    own.thisTurn[beast] |= FRENZIED;
    state.waiting = state.waiting.filter((piece) => piece !== beast);
    const wasDown = combat.isHelpless(beast);
    state.status[beast] &= ~DOWN;
    if (field.log && wasDown) field.tell(NO_ONE, beast, { type: 'stand-up' });
    const victim = nearestTo(beast);
    if (victim === NO_ONE) return;
    if (!wasDown && !combat.engages(beast, victim)) rush(beast, victim);
    if (!combat.engages(beast, victim)) return;
    const series = blows.between(beast, victim).melee(false);
    blows.aim(series, state.weapons[beast].melee[0]);
    blows.boost(blows.openBoosts(false), false);
    const { hits, damage } = blows.attack.roll(field.dice(beast, ROLLS.melee));
    if (field.log) field.tell(beast, victim, { type: 'frenzy', attacks: 1, hits, damage });
    const by = position.isEnemy(beast, victim) ? beast : NO_ONE;
    if (hits > 0) field.next(hitOn(victim, { damage, by, inMelee: true, knocksDown: blows.knocksDown }));
  }

  /** Its beasts are forced for what it will lack next turn, but none until it is too full to take a hit for it. */
  function rile(warlock: number): void {
    const heeds = (beast: number): boolean =>
      focus.isControlled(beast) && (own.thisTurn[beast] & (RAN | FRENZIED)) === 0;
    const beasts = focus.beastsOf(warlock).filter(heeds);
    const lacking = missing(warlock) - furyOn(focus.beastsOf(warlock));
    const gained = beasts.map(() => 0);
    const spare = (k: number): number => state.profiles[beasts[k]].boosts - 1 - own.fury[beasts[k]];
    for (let left = lacking; left > 0 && beasts.length > 0; left--) {
      const calmest = [...beasts.keys()].reduce((p, q) => (spare(q) > spare(p) ? q : p));
      if (spare(calmest) <= 0) break;
      own.fury[beasts[calmest]]++;
      gained[calmest]++;
    }
    for (const [k, points] of gained.entries())
      if (field.log && points > 0) field.tell(warlock, beasts[k], { type: 'rile', points });
  }

  return {
    // A beast with any fury left may frenzy, so it empties as many as it can.
    leach: {
      play(warlock) {
        for (const beast of focus.beastsOf(warlock).sort((p, q) => own.fury[p] - own.fury[q]))
          focus.leach(warlock, beast);
        bond(warlock);
      },
      ask(warlock) {
        const { health } = state.profiles[warlock];
        const left = health - state.damage[warlock];
        const most = Math.min(missing(warlock), left - 1);
        return askPoints(warlock, 'own life', most, Math.max(0, Math.min(most, Math.floor(left - HALE * health))));
      },
      answer(points: number, { piece }: Asking<'option'>) {
        focus.spend(piece, -points);
        state.damage[piece] += points;
        if (field.log && points > 0) field.tell(piece, piece, { type: 'leach', points, damage: points });
      },
    },
    threshold: {
      play(beast) {
        const points = own.fury[beast];
        if (points === 0) return;
        const roll = rollTotal(2, 6, field.dice(beast, OWN_ROLLS.threshold));
        const frenzied = roll + points > THRESHOLD;
        if (field.log) field.tell(NO_ONE, beast, { type: 'threshold', roll, points, ...(frenzied && { frenzied }) });
        if (frenzied) frenzy(beast);
      },
    },
    // What a warlock still holds, it cannot leach next turn.
    shed: {
      ask(warlock) {
        const excess = furyOn(focus.beastsOf(warlock)) - missing(warlock);
        const enemies = position.onTableOf(other(position.side[warlock] as Side));
        const kept = enemies.some((enemy) => position.roughGap(warlock, enemy) < NEAR) ? KEPT : 0;
        const most = Math.min(excess, focus.left(warlock));
        field.next(task('rile', warlock));
        return askPoints(warlock, 'fury to shed', most, Math.max(0, Math.min(most, focus.left(warlock) - kept)));
      },
      answer(points: number, { piece }: Asking<'option'>) {
        focus.spend(piece, points);
        if (field.log && points > 0) field.tell(NO_ONE, piece, { type: 'shed', points });
      },
    },
    rile: { play: rile },
  };
}
