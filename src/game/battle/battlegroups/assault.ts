// Plays an attack blow by blow. Its player says how to boost each one, and whom to turn on once the target is dead.
import { NO_ONE } from '../../position.js';
import type { BattleEvent } from '../../record/record.js';
import { type Battlefield, ROLLS } from '../battlefield.js';
import type { Asking, Question } from '../question.js';
import { type Steps, type Task, task } from '../steps/step.js';
import { priceOf, type Series } from './blows.js';
import type { BattlegroupCombat } from './combat.js';
import { hitOn } from './wounds.js';

export interface Assault {
  readonly target: number;
  readonly series: Series;
  readonly told: Pick<BattleEvent, 'type' | 'ability' | 'through'>;
  /** For a spell or a free strike: the points of boosts that are already paid for. It may have no others. */
  readonly prepaid?: number;
}

export const assault = (piece: number, about: Assault): Task => task('blow', piece, about);

/** By their bits. A blow that would have to be bought may also not be made. */
const BOOSTS = ['no boost', 'boost the hit', 'boost the damage', 'boost both'];
const STOP = 'buy no attack';
const PURPOSES: Partial<Record<BattleEvent['type'], number>> = { melee: ROLLS.melee, shot: ROLLS.shot };

export function assaultSteps(field: Battlefield, combat: BattlegroupCombat): Steps {
  const { position } = field;
  const { blows, points: focus, own } = combat;

  function aim(piece: number, { target, series }: Assault): void {
    blows.between(piece, target).aim(series, series.blows[0] ?? series.bought);
  }

  function roll(piece: number, about: Assault, boosts: number): void {
    const { target, series, told, prepaid } = about;
    const spent = prepaid ?? priceOf(boosts) + Number(series.blows.length === 0);
    if (prepaid === undefined) focus.spend(piece, spent);
    aim(piece, about);
    blows.boost(boosts, series.charged);
    const purpose = PURPOSES[told.type];
    const { hits, damage } = blows.attack.roll(
      purpose === undefined
        ? field.dice(piece, ROLLS.strikeBack, target)
        : field.dice(piece, purpose, NO_ONE, own.blows[piece]++),
    );
    const boosted = boosts > 0 || series.charged;
    if (field.log)
      field.tell(piece, target, {
        ...told,
        attacks: 1,
        hits,
        damage,
        ...(boosted && { boosted }),
        ...(spent > 0 && { spent }),
      });
    if (series.blows.length > 1 || (series.bought && focus.left(piece) > 0))
      field.next(assault(piece, { ...about, series: { ...series, blows: series.blows.slice(1), charged: false } }));
    const knocksDown = hits > 0 && blows.knocksDown;
    if (damage > 0 || knocksDown)
      field.next(hitOn(target, { damage, by: piece, inMelee: told.type !== 'shot', knocksDown }));
  }

  const question = (piece: number, about: string, options: (string | number)[], usual: number): Question => ({
    kind: 'option',
    side: field.state.side,
    piece,
    about,
    options,
    usual,
  });

  function askBoosts(piece: number, about: Assault): Question | undefined {
    const { target, series, prepaid } = about;
    const price = Number(series.blows.length === 0);
    aim(piece, about);
    const meant = prepaid ?? combat.focusFor(piece, target) - price;
    const usual = blows.usualBoosts(series, series.charged, meant);
    const open = prepaid === undefined ? blows.openBoosts(series.charged) : usual;
    const options = BOOSTS.filter(
      (_, boosts) => (boosts & ~open) === 0 && priceOf(boosts) <= focus.left(piece) - price,
    );
    if (price > 0) options.push(STOP);
    if (prepaid === undefined && options.length > 1)
      return question(piece, 'boosts', options, options.indexOf(meant < 0 ? STOP : BOOSTS[usual]));
    roll(piece, about, usual);
    return undefined;
  }

  return {
    blow: {
      ask(piece, about: Assault) {
        const { target, series, told } = about;
        if (series.blows.length === 0 && (!series.bought || focus.left(piece) === 0)) return undefined;
        // A model that one free strike has knocked down goes nowhere, and so takes no other.
        if (told.type === 'free-strike' && combat.isHelpless(target)) return undefined;
        // A slam or a throw may have put it out of reach.
        if (position.onTable[target] && (told.type !== 'melee' || combat.engages(piece, target)))
          return askBoosts(piece, about);
        if (told.type === 'melee') field.next(task('next-target', piece, about));
        return undefined;
      },
      answer(index: number, { piece, options }: Asking<'option'>, about: Assault) {
        if (options[index] !== STOP) roll(piece, about, BOOSTS.indexOf(options[index] as string));
      },
    },

    'next-target': {
      ask(piece, about: Assault) {
        const targets = combat.targetsInReach(piece);
        if (targets.length > 1) return question(piece, 'next target', targets, 0);
        if (targets.length > 0) field.next(assault(piece, { ...about, target: targets[0] }));
        return undefined;
      },
      answer: (index: number, { piece, options }: Asking<'option'>, about: Assault) =>
        field.next(assault(piece, { ...about, target: options[index] as number })),
    },
  };
}
