// Warlord's rules, from the trace alone. A trace does not say which models make a troop, so that is not judged.

import { actionFaults } from './abilities.js';
import { crosses, lengthOf, SLACK, wayOf, within } from './measures.js';
import { reachesOf } from './models.js';

const CONTACT = 0.1;
const figure = ({ unit }, name) => Number(unit[name]);

export function warlord(table) {
  const { abilities } = table;
  for (const piece of table.alive.values()) piece.status = () => ({ maybe: ['moved'] });
  /** As far as the record tells, or with `end` 0 for sure. */
  const engages = (piece, other, end = 1) => within(piece.shape, other.shape, reachesOf(table, piece, CONTACT)[end]);
  const wounds = new Map();
  const woundsOf = (piece) => wounds.get(piece) ?? 0;
  const afflicted = { poison: new Set(), burning: new Set() };
  /** What each model has done in the present round, and the dice that it has struck back with in a moment. */
  const deeds = new Map();
  const replies = new Map();
  const entry = (book, piece, when, fresh) => {
    if (book.get(piece)?.when !== when) book.set(piece, { when, ...fresh });
    return book.get(piece);
  };
  const deedsOf = (piece, { round }) => entry(deeds, piece, round, {});
  const isHeld = (piece, end = 0) => table.enemiesOf(piece).some((enemy) => engages(enemy, piece, end));

  /** A shot, a spell and a blow each take the model's one attack of the round. */
  function spend(by, moment, deed) {
    const done = deedsOf(by, moment);
    const faults = [
      done.attack && 'attacks twice',
      done.shaken && 'attacks while shaken',
      (done.order === 'run' || done.order === 'withdraw' || (done.order === 'charge' && deed !== 'melee')) &&
        `attacks after a ${done.order}`,
      deed !== 'melee' && isHeld(by) && 'shoots or casts in melee',
    ];
    done.attack = deed;
    return faults;
  }

  function blast(event, moment) {
    const { by, target, ability } = event;
    const { range = 0, blast: width = 0 } = abilities.actionOf(by, ability) ?? {};
    const done = deedsOf(by, moment);
    if (done.blast?.moment === moment) return [!within(done.blast.at, target.shape, width) && 'blasts too wide'];
    done.blast = { moment, at: target.shape };
    return [
      ...spend(by, moment, 'spell'),
      ...actionFaults(table, event),
      !within(by.shape, target.shape, range) && 'attacks out of range',
    ];
  }

  const EVENTS = {
    melee({ by, target, attacks }, moment) {
      deedsOf(by, moment).struck = target;
      return [
        ...spend(by, moment, 'melee'),
        !engages(by, target) && 'attacks out of range',
        attacks !== figure(by, 'attacks') && `rolls ${attacks} dice`,
      ];
    },
    'strike-back'({ by, target, attacks }, moment) {
      const reply = entry(replies, by, moment, { dice: 0 });
      reply.dice += attacks;
      return [
        deedsOf(target, moment).struck !== by && 'strikes back at a model that did not attack it',
        !engages(by, target) && 'strikes back out of reach',
        reply.dice > figure(by, 'attacks') && 'strikes back with more than its own attacks',
      ];
    },
    shot(event, moment) {
      const { by, target, attacks, ability } = event;
      if (ability) return blast(event, moment);
      return [
        ...spend(by, moment, 'shot'),
        !within(by.shape, target.shape, figure(by, 'range')) && 'attacks out of range',
        attacks !== figure(by, 'shots') && `rolls ${attacks} dice`,
      ];
    },
    action(event, moment) {
      const { by, target, ability, hits = 1 } = event;
      deedsOf(target, moment).mended = { ability, hits };
      return [
        ...spend(by, moment, 'spell'),
        ...actionFaults(table, event),
        !within(by.shape, target.shape, abilities.actionOf(by, ability)?.range ?? 0) && 'heals out of range',
      ];
    },
    heal({ target, ability, healed }, moment) {
      const survives = woundsOf(target) >= figure(target, 'health');
      const { mended } = deedsOf(target, moment);
      const due = survives
        ? woundsOf(target) - figure(target, 'health') + 1
        : mended?.ability === ability && mended.hits;
      const most = Math.min(due, woundsOf(target));
      wounds.set(target, woundsOf(target) - healed);
      return [
        survives && abilities.figure(target, 'survive')[0] > 10 && 'survives without being Tough',
        healed !== most && `gets back ${healed} wounds by ${ability}`,
      ];
    },
    poison: ({ target, damage }, { side }) => [
      !afflicted.poison.delete(target) && 'rolls for poison that it does not have',
      side !== undefined && 'rolls for poison before the end of the round',
      damage > 1 && 'takes too much from poison',
    ],
    burning({ target, damage }, { side }) {
      const alight = damage > 0 ? afflicted.burning.has(target) : afflicted.burning.delete(target);
      return [!alight && 'burns without being alight', side !== target.side && 'burns out of its turn'];
    },
    shaken({ target }, moment) {
      deedsOf(target, moment).shaken = true;
      return [!isHeld(target, 1) && 'is shaken outside melee'];
    },
  };

  return {
    splashes: ({ ability }) => abilities.kindOf(ability) === 'attack',
    move(piece, { path, order, target }, moment) {
      const [way, length] = [wayOf(piece.shape, path), lengthOf(path)];
      const done = deedsOf(piece, moment);
      const speed = Math.max(0, abilities.speedOf(piece) - Math.floor(woundsOf(piece) / 2));
      const full = { advance: speed, withdraw: speed, run: 2 * speed, charge: speed + 2 }[order];
      const walks = !abilities.may(piece, 'fly');
      const slowed =
        walks && !abilities.may(piece, 'cross_rough') && crosses(way, table.terrain('forest', 'obstacle', 'rough'));
      const enemies = table.enemiesOf(piece).map(({ shape }) => shape);
      const faults = [
        done.order && 'moves twice',
        done.shaken && 'moves while shaken',
        done.attack && (order !== 'withdraw' || done.attack === 'melee') && 'moves after its attack',
        order === 'withdraw' && (!figure(piece, 'shots') || target) && 'withdraws without a bow',
        order !== 'advance' && isHeld(piece) && `leaves melee on a ${order}`,
        !(length <= full + SLACK) && `goes ${length}" on a ${order}`,
        slowed && length > Math.max(1, full - 3) + SLACK && 'goes too far over slow ground',
        !way.every(table.holds) && 'leaves the table',
        walks && crosses(way, enemies) && 'passes through an enemy',
        walks && crosses(way, table.terrain('obstruction')) && 'passes through an obstruction',
      ];
      done.order = order;
      return faults;
    },
    event(event, moment) {
      const { type, by, target, ability, attacks, hits, damage = 0 } = event;
      const faults = EVENTS[type]?.(event, moment) ?? [type !== 'hazard' && `has a ${type}, which is no rule here`];
      wounds.set(target, woundsOf(target) + damage);
      if (hits > 0 && !ability) afflicted[by.unit.effect]?.add(target);
      return [
        ...faults,
        type !== 'action' && hits !== undefined && (hits > attacks || damage !== hits) && 'miscounts its wounds',
      ];
    },
    close(piece, { kills = [], at }) {
      const dies = kills.some(({ victim }) => victim === piece.id);
      return [
        dies !== woundsOf(piece) >= figure(piece, 'health') &&
          `${dies ? 'dies' : 'lives'} with ${woundsOf(piece)} wounds`,
        at === 'round-end' && afflicted.poison.has(piece) && 'does not roll for its poison',
      ];
    },
  };
}
