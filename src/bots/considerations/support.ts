// What a piece does for its friends by being near them: with an aura, or with an action that it may use on one.
import { length } from '../../base/geometry/angles.js';
import { within } from '../../base/geometry/distance.js';
import type { Point, Shape } from '../../base/geometry/shape.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { Action } from '../../rules/ability/compile.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import { type Consider, EARLY } from './consideration.js';

interface Need {
  friend: number;
  value: number;
  range: number;
  /** Whether the piece must give it in place of a shot, and so to one friend only. */
  acts: boolean;
}

function supports({ abilities, turnOrder }: View, piece: number): boolean {
  const { aura, actions } = abilities[piece];
  return (
    aura !== undefined ||
    (actions.length > 0 && !turnOrder.actsFreely && actions.some(({ target }) => target === 'friend'))
  );
}

function worthOf(
  { view, friends }: TurnPlan,
  { does, dice, only, grants, lasts }: Action,
  friend: number,
  usual: number,
): number {
  if (only !== undefined && !view.abilities[friend].names.includes(only)) return 0;
  if (does === 'heal') return friends.healing(friend, Math.min(dice / 2, view.damage[friend]));
  return grants ? friends.worthOf(friend, grants.special, lasts !== 'turn', usual) : friends.pushed[friend];
}

/** `covered` are the friends that have been left in an aura this turn. */
function needsFor(plan: TurnPlan, piece: number, covered: ReadonlySet<number>): Need[] {
  const { view, weights, assignment, friends } = plan;
  const { position, abilities, forecast, side } = view;
  const { aura, actions } = abilities[piece];
  const needs: Need[] = [];
  for (const friend of position.onTableOf(side)) {
    if (friend === piece) continue;
    const gap =
      length(position.x[friend] - position.x[piece], position.y[friend] - position.y[piece]) -
      2 * forecast.stride[piece];
    // Before the lines meet, this is what keeps the piece with its army.
    const usual = weights.escort * assignment.material[friend];
    if (aura && gap < aura.range && !covered.has(friend)) {
      const value = weights.aura * friends.worthOf(friend, aura.special, true, usual);
      if (value > 0) needs.push({ friend, value, range: aura.range, acts: false });
    }
    for (const action of actions) {
      const value = action.target === 'friend' && gap < action.range ? worthOf(plan, action, friend, usual) : 0;
      if (value > 0) needs.push({ friend, value, range: action.range, acts: true });
    }
  }
  return needs;
}

/** Every aura that reaches from `end`, and the best action. With no `end`, they all do. */
function totalOf({ position }: View, needs: readonly Need[], mayAct: boolean, end?: Shape): number {
  let sum = 0;
  let best = 0;
  for (let k = 0; k < needs.length; k++) {
    const { friend, value, range, acts } = needs[k];
    if ((acts && (!mayAct || value <= best)) || (end && !within(end, position.shapes[friend], range))) continue;
    if (acts) best = value;
    else sum += value;
  }
  return sum + best;
}

/** A place behind the friend in most need, drawn towards the others that the piece could also serve. */
function placeFor({ position, frame }: View, needs: readonly Need[], shape: Shape): Point {
  const neediest = needs.reduce((p, q) => (q.value > p.value ? q : p));
  const centre = position.shapes[neediest.friend];
  let [x, y, total] = [0, 0, 0];
  for (const { friend, value } of needs) {
    if (!within(centre, position.shapes[friend], 1.5 * neediest.range)) continue;
    x += value * position.x[friend];
    y += value * position.y[friend];
    total += value;
  }
  const behind = Math.min(neediest.range, centre.extent + shape.extent + 1);
  return { x: x / total - frame.ux * behind, y: y / total - frame.uy * behind };
}

/** A helper goes last, so that it knows where its friends are. */
export const support: Consider = (plan) => {
  const { view, values, pieces } = plan;
  if (!pieces.some((piece) => supports(view, piece))) return undefined;
  const covered = new Set<number>();
  return {
    earliness: (piece) => (supports(view, piece) && !values.isGeneral(piece) ? -EARLY : 0),
    opinionOf({ piece, shape }) {
      const needs = supports(view, piece) ? needsFor(plan, piece, covered) : [];
      if (needs.length === 0) return undefined;
      return {
        most: totalOf(view, needs, true),
        score: ({ order }) => totalOf(view, needs, order.target === NO_ONE && !order.hurried, order.end),
        propose: (candidates) => candidates.headFor(placeFor(view, needs, shape)),
        chosen({ order }) {
          for (const { friend, range, acts } of needs)
            if (!acts && within(order.end, view.position.shapes[friend], range)) covered.add(friend);
        },
      };
    },
  };
};
