// Slams and throws: who may make one, where its target goes, and what that strikes.
import { slowGap } from '../../slow-geometry.js';
import { apart, meet, SLACK, within } from '../measures.js';
import { GRAZE, heading, inBattlegroup, isCaster, isHuge, MM } from './kinds.js';

const STEP = 0.02;
/** How far short of what it would land on a model may fall. */
const SHORT = 0.15;

const strengthOf = ({ unit }) => Math.round((2 * Number(unit.power)) / 3);
const largerBy = (piece, other) => piece.shape.diameter - other.shape.diameter;
const isLarger = (piece, other) => largerBy(piece, other) > SLACK;

export function powerAttackJudge(table, { did, down, lacks, sight, mostOf }) {
  const { abilities } = table;
  /** The last one that hit, until something else is done. */
  let flight: ReturnType<typeof flightOf> | undefined;

  function flightOf({ type, by, target, at, damage, spent = 0 }) {
    const [start, half] = [target.shape, strengthOf(by) / 2];
    const mark = table.alive.get(at);
    const slammed = [1, 2, 3, 4, 5, 6].map((face) => (isLarger(target, by) ? face / 2 : face));
    const thrown = mark ? [Math.min(half, apart(start, mark.shape)), slowGap(start, mark.shape) / 2] : [half];
    const most = (part) => mostOf(part, { type, by, target });
    const dice = 2 + Math.min(1, spent - Number(type === 'throw')) + Math.max(0, most('damage_dice'));
    return {
      type,
      by,
      target,
      start,
      end: start,
      along: mark ? heading(start, mark.shape) : heading(by.shape, start),
      distances: type === 'slam' ? slammed : thrown,
      /** Whether its damage roll must have had the die for being stopped, or more than that. */
      diceOver: (damage > 0 ? (damage - strengthOf(by) - most('power') + Number(target.unit.armour)) / 6 : 0) - dice,
      others: table
        .others(target)
        .filter(({ shape }) => within(start, shape, Math.max(6, half) + GRAZE))
        .map((piece) => ({ piece, shape: piece.shape, isSmaller: !piece.isObject && isLarger(target, piece) })),
      struck: [],
    };
  }

  /** What comes of each distance that it might have been sent, were its base wider by a `margin`. */
  function landings({ type, by, target, start, along, distances, others }, margin) {
    const at = (inches) => along({ ...start, diameter: start.diameter + margin }, inches);
    const furthest = Math.max(...distances);
    function first(test) {
      for (let inches = STEP; inches < furthest + STEP; inches += STEP) if (test(at(inches))) return inches;
      return Infinity;
    }
    const contact = (shape) => (within(start, shape, furthest + GRAZE) ? first((one) => meet(one, shape)) : Infinity);
    const models = others.filter(({ piece }) => piece !== by).map((one) => ({ ...one, met: contact(one.shape) }));
    const terrain = table.terrain('obstruction', ...(type === 'slam' ? ['obstacle'] : []));
    const [stop] = [
      { met: first((one) => !table.holds(one)), isEdge: true },
      ...terrain.map((shape) => ({ met: contact(shape) })),
      ...models.filter(({ isSmaller }) => !isSmaller),
    ].sort((p, q) => p.met - q.met);
    return distances.map((wanted) => {
      const reaches = stop.met < wanted + STEP;
      const inches = reaches ? Math.min(wanted, stop.met - STEP) : wanted;
      const under = models.filter(
        ({ isSmaller, met, shape }) => isSmaller && (type === 'slam' ? met < inches + SLACK : meet(at(inches), shape)),
      );
      const peer = reaches && stop.piece && !stop.piece.isObject && !isLarger(stop.piece, target) ? [stop] : [];
      return { inches, stopped: reaches && !stop.isEdge, struck: [...under, ...peer].map(({ piece }) => piece) };
    });
  }

  function flightFaults(made) {
    const { target, start, end, along, others, struck, diceOver } = made;
    const gone = apart(start, end);
    const taken = [...others.map(({ shape }) => shape), ...table.terrain('obstruction', 'obstacle')];
    const fallsShort = (inches) =>
      [Math.min(inches, gone + SHORT), inches].every((on) =>
        taken.some((shape) => within(along(start, on), shape, SHORT)),
      );
    const placed = [0, STEP, -STEP]
      .flatMap((margin) => landings(made, margin))
      .filter(({ inches }) => gone < inches + GRAZE && (gone > inches - GRAZE || fallsShort(inches)));
    const agreed = placed.filter(
      (one) => struck.length === one.struck.length && struck.every((piece) => one.struck.includes(piece)),
    );
    const faults = [
      apart(along(start, gone), end) > STEP && 'in the wrong direction',
      placed.length === 0 && 'the wrong distance',
      placed.length > 0 && agreed.length === 0 && 'into the wrong models',
      agreed.length > 0 && agreed.every(({ stopped }) => diceOver > Number(stopped)) && 'too hard',
    ];
    return [
      ...faults.map((fault) => fault && `follows a ${made.type} that sends ${target.id} ${fault}`),
      ...[target, ...struck].map(
        (piece) =>
          table.alive.has(piece.id) && !down.has(piece) && `follows a ${made.type} that leaves ${piece.id} standing`,
      ),
    ];
  }

  function slamFaults({ by, target }) {
    const { charge } = did(by);
    return [
      by.shape.diameter < 39 * MM && 'slams on a small base',
      !(charge?.target === target.id && charge.inches > 3 - SLACK) && 'slams without a charge of 3"',
      slowGap(by.shape, target.shape) - 0.5 > (charge?.spare ?? 0) + GRAZE && 'slams what it could not come near',
    ];
  }

  function throwFaults({ by, target, at, hits, damage, spent = 0 }) {
    const mark = table.alive.get(at);
    const lead = strengthOf(by) - strengthOf(target);
    return [
      !abilities.may(by, 'throw') && 'throws without an open fist',
      lacks(by, 'arm') && 'throws with a crippled arm',
      did(by).order === 'charge' && 'throws after a charge',
      spent < 1 && 'throws for nothing',
      isLarger(target, by) && 'throws a larger model',
      damage !== undefined && lead < -5 && 'lifts what is too strong for it',
      hits > 0 && damage === undefined && lead >= 5 && 'fails to lift what is too weak to resist',
      mark && (!isCaster(mark) || mark.side === by.side || mark === target) && "throws at what is no enemy's caster",
      mark && !within(target.shape, mark.shape, strengthOf(by) / 2) && 'throws at a caster that is too far off',
      mark && !sight.maySee(by, mark) && 'throws at a caster that it cannot see',
    ];
  }

  return {
    /** Call before anything is done that is no part of the last flight. */
    settle() {
      const faults = flight ? flightFaults(flight) : [];
      flight = undefined;
      return faults;
    },
    attack(event) {
      const { type, by, target, hits, damage } = event;
      if (hits > 0 && (type === 'slam' || damage !== undefined)) flight = flightOf(event);
      return [
        !inBattlegroup(by) && `makes a ${type}, and is no warjack or warbeast`,
        (by.side === target.side || target.isObject || isHuge(target)) && `makes a ${type} at what cannot be moved`,
        did(by).melee > 0 && `makes a ${type} as well as its own blows`,
        ...(type === 'slam' ? slamFaults(event) : throwFaults(event)),
      ];
    },
    move(piece, { order, end }) {
      const sent = flight?.target === piece && flight.end === flight.start;
      if (sent) flight.end = end;
      return [!(sent && order === { slam: 'slammed', throw: 'thrown' }[flight.type]) && `is ${order} by nobody`];
    },
    collateral({ by, target, damage }) {
      if (flight?.target !== by) return ['strikes a model without being slammed or thrown'];
      flight.struck.push(target);
      const [least, most] = abilities.figure(target, 'against power');
      const plus = strengthOf(flight.by) - Number(target.unit.armour);
      const isPlain = damage >= Math.floor(plus + least) + 2 && damage <= Math.max(0, plus + most + 12);
      return [!isPlain && 'does collateral damage that no plain roll gives'];
    },
    fells: (piece) => flight?.target === piece || flight?.struck.includes(piece),
  };
}
