// Picking the unit that acts next, and its order.
import { MAY } from '../../../rules/ability/parts.js';
import { other, type Side } from '../../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../../position.js';
import type { Battle } from '../battle.js';
import type { Battlefield } from '../battlefield.js';
import { isPose, type Move, type Order, Orders } from '../order.js';
import { IllegalAnswer } from '../question.js';
import { type Steps, type Task, task } from './step.js';

/** Every model of a unit does one step before any does the next. They have one order between them. */
export function tasksOfUnit(steps: readonly string[], unit: readonly number[]): Task[] {
  const tasks: Task[] = [];
  for (const step of steps) {
    if (step === 'move') tasks.push(task(step));
    else for (const piece of unit) tasks.push(task(step, piece));
  }
  return tasks;
}

/** Gives each of these pieces one more move, once the turn's dice have been rolled. */
export function offerLastMoves(field: Battlefield, pieces: number[]): void {
  field.state.waiting = pieces;
  field.next(task('last-move'));
}

export function activationSteps(battle: Battle): Steps {
  const { field, state, rules } = battle;
  const { position } = state;
  const orders = new Orders();

  /** The order that a move stands for, or else what is wrong with it. */
  function checked(move: Move): Order | string {
    if (!isPose(move.via) || !isPose(move.end)) return 'has no place on the table';
    const order = orders.only(move, position.shapes[move.piece]);
    return battle.movementOf(move.piece).faultIn(order) ?? order;
  }

  function make(order: Order, rest: readonly Move[]): void {
    const { piece } = order;
    const handles = rules.tokens.size > 0 && !state.afterFighting && state.round > 0;
    state.acting = state.acting.filter((model) => model !== piece);
    if (rest.length > 0) field.next(task('follow', NO_ONE, rest));
    if (handles && order.drops) field.tokens.drop(piece);
    if (handles && order.takes) field.next(task('pick-up', piece));
    battle.ruleset.combat.move(order);
  }

  return {
    activate: {
      ask: () =>
        state.waiting.length > 0 ? { kind: 'activate', side: state.side, pieces: [...state.waiting] } : undefined,
      answer(picked: number, _, steps: readonly string[]) {
        const unit = state.waiting.filter((piece) => position.unit[piece] === position.unit[picked]);
        state.waiting = state.waiting.filter((piece) => position.unit[piece] !== position.unit[picked]);
        state.acting = unit;
        for (const piece of unit) state.target[piece] = NO_ONE;
        field.next(task('activate', NO_ONE, steps));
        field.next(...tasksOfUnit(steps, unit));
      },
    },

    move: {
      ask() {
        state.acting = position.onTableAmong(state.acting);
        return state.acting.length > 0 ? { kind: 'order', side: state.side, pieces: state.acting } : undefined;
      },
      answer(moves: readonly Move[]) {
        const order = checked(moves[0]);
        if (typeof order === 'string')
          throw new IllegalAnswer(`The order for ${position.names[moves[0].piece]} is illegal: it ${order}.`);
        make(order, moves.slice(1));
      },
    },

    // Dice may have left a friend where it was not meant to be. The rest of the order is then asked for again.
    follow: {
      play(_, moves: readonly Move[]) {
        const order = position.onTable[moves[0].piece] ? checked(moves[0]) : 'is gone';
        if (typeof order === 'string') field.next(task('move'));
        else make(order, moves.slice(1));
      },
    },

    'pick-up': { play: (piece) => field.tokens.pickUp(piece) },

    'last-move': {
      play() {
        state.acting = state.waiting.splice(0, 1);
        state.afterFighting = state.acting.length > 0;
        if (state.afterFighting) field.next(task('move'), task('last-move'));
      },
    },

    scout: {
      play: () =>
        field.next(...[state.deploysFirst, other(state.deploysFirst)].map((side) => task('scouts-of', NO_ONE, side))),
    },

    'scouts-of': {
      play(_, side: Side) {
        state.side = side;
        state.waiting = position.onTableOf(side).filter((piece) => field.abilities.may(piece, MAY.scout));
        field.log?.at(0, side);
        battle.views[side].refresh();
        field.next(task('activate', NO_ONE, ['move']), task('close-log'));
      },
    },

    'close-log': { play: () => field.log?.close() },
  };
}
