// Slams and throws, which a warjack or a warbeast may make in place of its own blows.
import { length } from '../../../base/geometry/angles.js';
import { within } from '../../../base/geometry/distance.js';
import { MAY } from '../../../rules/ability/parts.js';
import type { Side } from '../../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../../position.js';
import type { Attack } from '../attack.js';
import { type Battlefield, ROLLS } from '../battlefield.js';
import type { Harm, Likely } from '../odds.js';
import { Orders, SLACK } from '../order.js';
import type { Asking } from '../question.js';
import type { Steps } from '../steps/step.js';
import { type Assault, assault } from './assault.js';
import { priceOf, type Series } from './blows.js';
import type { BattlegroupCombat } from './combat.js';
import { type Flight, type Landing, landingOf } from './shove.js';
import { MAY_SLAM, NO_ARM, OWN_ROLLS } from './state.js';
import { hitOn } from './wounds.js';

interface PowerAttack {
  readonly kind: 'slam' | 'throw';
  /** The caster that its target is thrown at, if any. */
  readonly at: number;
}

/** One way that the dice can fall after a hit. With no flight, the target was too strong to be lifted. */
interface Way {
  chance: number;
  flight?: Flight;
}

const STRIKE = 'strike';
const FACES = [1, 2, 3, 4, 5, 6];
/** For a slam at a larger base. */
const OUTSIZED_PENALTY = 2;

export function powerAttackSteps(field: Battlefield, combat: BattlegroupCombat): Steps {
  const { state, position } = field;
  const { blows, points: focus, own } = combat;
  const orders = new Orders();
  const isLarger = (piece: number, other: number): boolean => position.extent[piece] > position.extent[other] + SLACK;
  /** A list gives no strength, and real ones are about two thirds of the best weapon's power. */
  const strengthOf = (piece: number): number => Math.round((2 * (state.weapons[piece].melee[0]?.power ?? 0)) / 3);
  const apart = (p: number, q: number): number => length(position.x[p] - position.x[q], position.y[p] - position.y[q]);
  const collateral = (piece: number, other: number): Attack =>
    blows.unmissed(strengthOf(piece), state.profiles[other], other);
  /** A slam's point was paid for its move. */
  const costOf = ({ kind }: PowerAttack): number => Number(kind === 'throw');

  function offered(piece: number, target: number, charged: boolean): PowerAttack[] {
    if (!focus.needsControl(piece) || field.isObject(target) || combat.isHuge(target)) return [];
    if (charged) return own.thisTurn[piece] & MAY_SLAM ? [{ kind: 'slam', at: NO_ONE }] : [];
    const able = field.abilities.may(piece, MAY.throw) && focus.left(piece) > 0 && (own.crippled[piece] & NO_ARM) === 0;
    if (!able || isLarger(target, piece)) return [];
    const isMark = (enemy: number): boolean =>
      enemy !== target &&
      focus.isCaster(enemy) &&
      within(position.shapes[target], position.shapes[enemy], strengthOf(piece) / 2) &&
      combat.sees(piece, enemy);
    const marks = position.onTableOf(position.side[target] as Side).filter(isMark);
    return [NO_ONE, ...marks].map((at) => ({ kind: 'throw', at }));
  }

  function seriesOf(piece: number, target: number, { kind }: PowerAttack): Series {
    const penalty = kind === 'slam' && isLarger(target, piece) ? OUTSIZED_PENALTY : 0;
    return blows.between(piece, target).powerAttack(strengthOf(piece), penalty);
  }

  function waysOf(piece: number, target: number, { kind, at }: PowerAttack): Way[] {
    const [from, to] = at === NO_ONE ? [piece, target] : [target, at];
    const [ux, uy] = [position.x, position.y].map((axis) => (axis[to] - axis[from]) / apart(from, to));
    const flight = (inches: number): Flight => ({ piece: target, by: piece, ux, uy, inches, thrown: kind === 'throw' });
    if (kind === 'slam')
      return FACES.map((face) => ({ chance: 1 / 6, flight: flight(isLarger(target, piece) ? face / 2 : face) }));
    // Each rolls a d6 and adds its strength, and a tie goes to the thrower.
    const lead = strengthOf(piece) - strengthOf(target);
    const lifted = FACES.reduce((sum, face) => sum + Math.max(0, Math.min(6, face + lead)), 0) / 36;
    const furthest = strengthOf(piece) / 2;
    if (at === NO_ONE) return [{ chance: 1 - lifted }, { chance: lifted, flight: flight(furthest) }];
    const series = blows.between(piece, at).powerAttack(0, 0);
    blows.aim(series, series.blows[0]);
    const aimed = blows.attack.hit.chance;
    return [
      { chance: 1 - lifted },
      { chance: lifted * aimed, flight: flight(Math.min(furthest, apart(target, at))) },
      { chance: lifted * (1 - aimed), flight: flight(position.roughGap(target, at) / 2) },
    ];
  }

  /** Sets the blow up with the boosts that the rule of thumb gives it, and gives those. */
  function aim(piece: number, target: number, attack: PowerAttack, points: number, stopped: boolean): number {
    const series = seriesOf(piece, target, attack);
    blows.aim(series, series.blows[0]);
    const boosts = blows.usualBoosts(series, false, points);
    blows.boost(boosts, false);
    if (stopped && blows.attack.hurt) blows.attack.hurt.dice++;
    return boosts;
  }

  function likelyOfStrike(piece: number, { target, series }: Assault): Likely[] {
    const harm = blows.between(piece, target).total(series, combat.focusFor(piece, target));
    return [{ piece: target, ...harm, down: blows.knockDownChance(series), places: [] }];
  }

  /** What it does to its target, with the blows that are then bought, and to each model that its target may strike. */
  function likelyOf(piece: number, target: number, attack: PowerAttack): Likely[] {
    const ways = waysOf(piece, target, attack);
    const points = Math.max(0, combat.focusFor(piece, target) - costOf(attack));
    const left = points - priceOf(aim(piece, target, attack, points, false));
    const hits = blows.attack.hit.chance;
    const found = new Map<number, Likely>();
    function add(victim: number, chance: number, harms: readonly Harm[]): Likely {
      const likely = found.get(victim) ?? { piece: victim, mean: 0, variance: 0, down: 0, places: [] };
      const mean = harms.reduce((sum, harm) => sum + harm.mean, 0);
      likely.mean += chance * mean;
      // For now this holds the mean square.
      likely.variance += chance * harms.reduce((sum, harm) => sum + harm.variance, mean * mean);
      found.set(victim, likely);
      return likely;
    }
    const bought = (felled: boolean): Harm => blows.between(piece, target).bought(left, felled);
    add(target, 1 - hits, [bought(false)]);
    for (const way of ways) {
      const chance = hits * way.chance;
      if (!way.flight) {
        add(target, chance, [bought(false)]);
        continue;
      }
      const { end, stopped, struck } = landingOf(field, way.flight);
      aim(piece, target, attack, points, stopped);
      blows.attack.hit.dice = 0;
      const impact = blows.attack.harm(state.profiles[target].health);
      const inReach = within(position.shapes[piece], end, combat.reachOf(piece));
      const likely = add(target, chance, inReach ? [impact, bought(true)] : [impact]);
      likely.down += chance;
      likely.places.push({ chance, end });
      for (const other of struck) {
        const harm = collateral(piece, other).harm(state.profiles[other].health);
        add(other, chance, [harm]).down += chance;
      }
    }
    return [...found.values()].map((one) => ({ ...one, variance: Math.max(0, one.variance - one.mean * one.mean) }));
  }

  function land(piece: number, { piece: target, thrown }: Flight, { end, struck }: Landing, damage: number): void {
    orders.count = 0;
    const order = orders.add(target, position.shapes[target], thrown ? 'thrown' : 'slammed');
    order.end.copy(end);
    field.move(order);
    const hits = struck.map((other) => {
      const by = position.isEnemy(piece, other) ? piece : NO_ONE;
      const roll = collateral(piece, other).roll(field.dice(piece, OWN_ROLLS.collateral, other, Number(by === piece)));
      if (field.log) field.tell(target, other, { type: 'collateral', damage: roll.damage });
      return hitOn(other, { damage: roll.damage, by, inMelee: false, knocksDown: true });
    });
    field.next(hitOn(target, { damage, by: piece, inMelee: false, knocksDown: true }), ...hits);
  }

  function make(piece: number, about: Assault, attack: PowerAttack): void {
    const { target } = about;
    const ways = waysOf(piece, target, attack);
    const { flight } = ways[field.dice(piece, OWN_ROLLS.flight).weighted(ways.map(({ chance }) => chance))];
    const landing = flight && landingOf(field, flight);
    const points = Math.max(0, combat.focusFor(piece, target) - costOf(attack));
    const boosts = aim(piece, target, attack, points, landing?.stopped ?? false);
    const { hits, damage } = blows.attack.roll(field.dice(piece, ROLLS.melee, NO_ONE, own.blows[piece]++));
    const spent = costOf(attack) + priceOf(boosts);
    focus.spend(piece, spent);
    if (field.log)
      field.tell(piece, target, {
        type: attack.kind,
        attacks: 1,
        hits,
        ...(hits > 0 && landing && { damage }),
        ...(boosts > 0 && { boosted: true }),
        ...(spent > 0 && { spent }),
        ...(attack.at !== NO_ONE && { at: field.log.idOf(attack.at) }),
      });
    field.next(assault(piece, { ...about, series: { ...blows.between(piece, target).melee(false), blows: [] } }));
    if (hits > 0 && flight && landing) land(piece, flight, landing, damage);
  }

  const attacksFor = (piece: number, { target }: Assault): PowerAttack[] =>
    offered(piece, target, combat.hasCharged(piece));

  return {
    'choose-attack': {
      ask(piece, about: Assault) {
        const attacks = attacksFor(piece, about);
        if (attacks.length === 0) {
          field.next(assault(piece, about));
          return undefined;
        }
        const likely = [likelyOfStrike(piece, about), ...attacks.map((one) => likelyOf(piece, about.target, one))];
        const means = likely.map(([{ mean }]) => mean);
        const options = [STRIKE, ...attacks.map(({ kind, at }) => (at === NO_ONE ? kind : `throw at ${at}`))];
        const usual = means.indexOf(Math.max(...means));
        return { kind: 'option', side: state.side, piece, about: 'attack', options, usual, likely };
      },
      answer(index: number, { piece }: Asking<'option'>, about: Assault) {
        if (index === 0) field.next(assault(piece, about));
        else make(piece, about, attacksFor(piece, about)[index - 1]);
      },
    },
  };
}
