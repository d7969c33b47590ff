// Melees and nerve tests are settled one at a time, in the order that the player picks, since a routed unit inspires nobody.

import { ADD, REROLL } from '../../../rules/ability/parts.js';
import { NO_ONE } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import type { Asking } from '../question.js';
import { type Step, type Steps, task } from '../steps/step.js';
import type { RegimentCombat } from './combat.js';

const STEADYING = [REROLL.rout, ADD.nerve, ADD.shrug];

export function fightingSteps(field: Battlefield, combat: RegimentCombat): Steps {
  const { state, position, abilities } = field;
  const nerve = combat.morale;
  const troop = (): readonly number[] => state.troops[state.troop];
  const hasAura = (piece: number): number =>
    Number(abilities.ofPiece[piece].auraParts.some((part) => STEADYING.includes(part)));
  const nerveLeft = (piece: number): number => state.profiles[piece].rout - state.damage[piece];
  /** The rule of thumb: those whose aura steadies others first, and then those nearest to routing. */
  const sooner = (p: number, q: number): number => hasAura(q) - hasAura(p) || nerveLeft(p) - nerveLeft(q);

  /** A step whose task lists the units that are still to be settled. */
  function oneByOne(name: string, about: string, settle: (piece: number) => void): Step {
    function take(piece: number, all: readonly number[]): void {
      const rest = all.filter((other) => other !== piece);
      if (rest.length > 0) field.next(task(name, NO_ONE, rest));
      settle(piece);
    }
    return {
      ask(_, options: readonly number[]) {
        if (options.length === 1) take(options[0], options);
        if (options.length <= 1) return undefined;
        const piece = options.reduce((best, other) => (sooner(other, best) < 0 ? other : best));
        return { kind: 'option', side: state.side, piece, about, options, usual: options.indexOf(piece) };
      },
      answer: (index: number, _: Asking<'option'>, options: readonly number[]) => take(options[index], options),
    };
  }

  function charged(): number[] {
    const targets = position.onTableAmong(troop()).map((piece) => state.target[piece]);
    return targets.filter(
      (target, k) => target !== NO_ONE && position.onTable[target] && targets.indexOf(target) === k,
    );
  }

  return {
    'shot-nerve': { play: () => field.next(task('next-test', NO_ONE, nerve.testsForShots())) },
    'next-test': oneByOne('next-test', 'nerve test', (piece) => nerve.test(piece, true)),
    fight: { play: () => field.next(task('next-melee', NO_ONE, charged())) },
    'next-melee': oneByOne('next-melee', 'melee', (target) => {
      for (const piece of position.onTableAmong(troop()))
        if (state.target[piece] === target) combat.fight(piece, target);
      nerve.test(target, false);
    }),
    nerve: {
      play() {
        combat.recover(troop());
        nerve.noteDevastations();
      },
    },
  };
}
