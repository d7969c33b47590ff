// Warmachine Mk III. A record does not say how many dice a boost bought, so focus is counted at the least that was spent.
import { slowGap } from '../slow-geometry.js';
import { actionFaults } from './abilities.js';
import { crosses, legsOf, lengthOf, meet, SLACK, wayOf, within } from './measures.js';
import { judgeOfModels, reachesOf } from './models.js';

const ROUGH = ['forest', 'rough', 'water', 'crater'];
/** A way is measured in steps, so one that only grazes a model's reach may be judged either way. */
const GRAZE = 0.05;

const isCaster = ({ role }) => role === 'caster';
const isObject = (piece) => piece.isObject;
const inBattlegroup = ({ role }) => role === 'warjack' || role === 'warbeast';
const hurries = (order) => order === 'run' || order === 'charge';
const controls = (caster, piece) =>
  isCaster(caster) && caster.side === piece.side && within(caster.shape, piece.shape, 2 * caster.unit.boosts);

export function warmachine(table) {
  const { abilities } = table;
  const down = new Set();
  /** Each piece's focus, its crippled systems, and what it has done in this turn. */
  const [focus, crippled, deeds] = [new Map(), new Map(), new Map()];
  const losses = [];
  let turn = '';
  let lastDeed = {};
  /** The deeds of the unit that moved last. */
  let moving: { done?: boolean } | undefined;

  const did = (key) => deeds.get(key) ?? deeds.set(key, { melee: 0, shot: 0, struckBy: [] }).get(key);
  const unitDid = ({ id }) => did(table.unitOf(id));
  const lacks = (piece, system) => crippled.get(piece)?.includes(system);
  const isControlled = (piece) => !lacks(piece, 'cortex') && table.others(piece).some((one) => controls(one, piece));
  for (const piece of table.alive.values())
    piece.status = () => ({ sure: down.has(piece) ? ['down'] : [], maybe: ['moved'] });
  const reachOf = (piece, end = 1) => reachesOf(table, piece, 1)[end];
  const isSurefooted = (piece) => abilities.may(piece, 'cross_rough') || abilities.may(piece, 'fly');
  const allowance = (piece) => {
    const speed = abilities.speedOf(piece);
    return { advance: speed, run: 2 * speed, charge: speed + 3 };
  };
  const common = judgeOfModels(table, { allowance, reachOf });
  const isImmune = (piece, { round, side }) =>
    table.objects.some(
      ({ unit, fromTurn }) => unit.role === piece.role && 2 * round - (side === table.first) < fromTurn,
    );
  /** The most that an attacker's abilities and its target's can add to a figure. */
  function mostOf(part, { type, ability, by, target }) {
    const facts = type === 'shot' ? { sure: [ability ? 'spell' : 'shot'] } : { sure: ['melee'], maybe: ['charging'] };
    const [, own] = abilities.figure(by, part, { ...facts, foe: target, attacking: true, theirs: facts });
    return own + (part === 'attacks' ? 0 : abilities.figure(target, `against ${part}`, { ...facts, foe: by })[1]);
  }
  const inMelee = (piece) =>
    !down.has(piece) &&
    table
      .enemiesOf(piece)
      .some(
        (foe) =>
          !down.has(foe) &&
          !isObject(foe) &&
          within(piece.shape, foe.shape, Math.max(reachOf(piece, 0), reachOf(foe, 0)) - 2 * SLACK),
      );
  const isNode = (node, caster) =>
    abilities.may(node, 'channel') && controls(caster, node) && !down.has(node) && !inMelee(node);

  function openTurn({ round, side }) {
    if (turn === `${round} ${side}`) return;
    turn = `${round} ${side}`;
    deeds.clear();
    // A system that a free strike takes does not undo the move that it was struck on.
    for (const { target, system } of losses.splice(0)) crippled.set(target, [...(crippled.get(target) ?? []), system]);
    for (const piece of table.alive.values()) {
      if (piece.side !== side) continue;
      if (piece.role === 'warbeast') focus.delete(piece);
      else focus.set(piece, piece.role === 'warjack' ? Number(isControlled(piece)) : Number(piece.unit.boosts));
    }
  }

  /** A caster starts the game with its focus. A warbeast can be forced if it is in control range when it comes to act. */
  function focusOf(piece) {
    const has = isCaster(piece) || (piece.role === 'warbeast' && isControlled(piece));
    if (!focus.has(piece)) focus.set(piece, has ? piece.unit.boosts : 0);
    return Number(focus.get(piece));
  }

  function spend(piece, points) {
    focus.set(piece, focusOf(piece) - points);
    return points > 0 && focusOf(piece) < 0 && 'spends focus that it does not have';
  }

  /** Each step that starts and ends in one piece of rough ground counts twice. */
  function roughInches(piece, path) {
    const areas = isSurefooted(piece) ? [] : table.terrain(...ROUGH);
    return legsOf(path).reduce((sum, leg) => {
      const way = wayOf(piece.shape, leg);
      const slow = way.filter((shape, k) => k > 0 && areas.some((area) => meet(area, shape) && meet(area, way[k - 1])));
      return sum + (slow.length * lengthOf(leg)) / (way.length - 1);
    }, 0);
  }

  function freeStrikeFaults(piece, way, end) {
    return table.enemiesOf(piece).map((foe) => {
      const [least, most] = [0, 1].map((end) => reachOf(foe, end));
      const leaves = (margin) =>
        !down.has(foe) &&
        !isObject(foe) &&
        way.some((shape) => within(shape, foe.shape, (margin > 0 ? most : least) + margin)) &&
        slowGap(end, foe.shape) > (margin > 0 ? least : most) - margin;
      if (did(piece).struckBy.includes(foe)) return !leaves(GRAZE) && 'is struck by one whose reach it does not leave';
      return leaves(-GRAZE) && 'leaves a reach with no free strike';
    });
  }

  function attackFaults(event, moment) {
    const { type, by, target, hits, boosted } = event;
    const own = did(by);
    const nth = ++own[type];
    // A model's attacks are counted against its first target.
    if (nth === 1) own.attacks = Number(by.unit[type === 'melee' ? 'attacks' : 'shots']) + mostOf('attacks', event);
    const free = type === 'melee' && nth === 1 && own.charged === target.id;
    unitDid(by).unitAttacked = true;
    return [
      ...common.event(event, moment),
      spend(by, Number(Boolean(boosted) && !free) + Number(type === 'melee' && nth > own.attacks)),
      free && !boosted && 'charges with no third die',
      own.groggy && own.order && 'moves and attacks after standing up',
      type === 'melee' && down.has(target) && hits === 0 && 'misses a model that is down',
      type === 'melee' && isObject(target) && hits === 0 && 'misses an objective',
      type === 'shot' && nth > own.attacks && 'shoots too often',
      type === 'shot' && nth === 1 && inMelee(by) && 'shoots while in melee',
      type === 'shot' && unitDid(by).unitHurried && 'shoots in a unit that ran or charged',
    ];
  }

  function spellFaults({ type, ability, by, target, through, boosted }) {
    const { cost = 0, range = 0 } = abilities.actionOf(by, ability) ?? {};
    const node = table.alive.get(through);
    // Only an attack's record names its arc node.
    const origins = type === 'shot' ? [node ?? by] : [by, ...table.others(by).filter((one) => isNode(one, by))];
    return [
      spend(by, cost + Number(Boolean(boosted))),
      node && !isNode(node, by) && 'casts through what is no free arc node in control range',
      !origins.some(({ shape }) => within(shape, target.shape, range)) && 'casts out of range',
    ];
  }

  function abilityFaults(event) {
    const { ability, by, target } = event;
    if (ability === 'Focus') {
      focus.set(target, focusOf(target) + 1);
      return [
        spend(by, 1),
        (target.role !== 'warjack' || !controls(by, target) || lacks(target, 'cortex')) && 'allots to what it cannot',
        focusOf(target) > target.unit.boosts && 'allots too much',
      ];
    }
    const { cost = 0, uses } = abilities.actionOf(by, ability) ?? {};
    const again = did(by).cast;
    did(by).cast = true;
    return [
      ...actionFaults(table, event),
      again && cost === 0 && uses === undefined && 'uses a free action after another',
      did(by).order === 'run' && 'casts after a run',
      ...spellFaults(event),
    ];
  }

  const survives = (piece) => abilities.figure(piece, 'survive')[0] <= 6;

  const EVENTS = {
    melee: attackFaults,
    shot: (event, moment) => (event.ability ? abilityFaults(event) : attackFaults(event, moment)),
    action: abilityFaults,
    upkeep: ({ by }) => [spend(by, 1)],
    'free-strike'({ by, target }, { side }) {
      const again = did(target).struckBy.includes(by);
      did(target).struckBy.push(by);
      return [(again || target.side !== side || by.side === side) && 'makes a free strike out of turn'];
    },
    'knock-down'({ by, target }) {
      const caused = by ? lastDeed.by === by && lastDeed.fells : survives(target);
      down.add(target);
      return [!caused && 'knocks down with no rule'];
    },
    'stand-up'({ target }) {
      const pays = (isCaster(target) || inBattlegroup(target)) && focusOf(target) > 0;
      did(target).groggy = !pays;
      return [spend(target, Number(pays)), !down.delete(target) && 'stands up without being down'];
    },
    heal({ ability, target, healed }) {
      if (ability === 'Focus')
        return [spend(target, 1), healed > 5 && !abilities.may(target, 'transfer') && 'takes more than 5 off a hit'];
      if (ability === lastDeed.ability && lastDeed.type === 'action')
        return [healed > (lastDeed.hits ?? 1) && `heals ${healed} by ${ability}`];
      return [(!survives(target) || down.has(target)) && 'survives without a Tough roll'];
    },
    transfer: ({ by, target }) => [
      !(abilities.may(by, 'transfer') && target.role === 'warbeast' && controls(by, target)) &&
        'passes a hit to what it cannot',
    ],
    crippled(event) {
      losses.push(event);
      return [!inBattlegroup(event.target) && 'has no systems to lose'];
    },
  };

  return {
    move(piece, move, moment) {
      openTurn(moment);
      const { path, order, end } = move;
      const [way, length, own] = [wayOf(piece.shape, path), lengthOf(path), did(piece)];
      const friends = table.others(piece).filter(({ side }) => side === piece.side);
      const walls = order === 'charge' && !isSurefooted(piece) ? table.terrain('obstacle') : [];
      Object.assign(own, { order, charged: order === 'charge' && length >= 3 + SLACK && move.target });
      if (moving && moving !== unitDid(piece)) moving.done = true;
      moving = unitDid(piece);
      unitDid(piece).unitHurried ||= hurries(order);
      return [
        ...common.move(piece, move, moment),
        ...freeStrikeFaults(piece, way, end),
        spend(piece, Number(hurries(order) && inBattlegroup(piece))),
        down.has(piece) && 'moves while down',
        isObject(piece) && 'is an objective, and moves',
        hurries(order) && (own.groggy || lacks(piece, 'movement')) && `is not fit to ${order}`,
        unitDid(piece).unitAttacked && 'moves after its unit has attacked',
        unitDid(piece).done && 'moves after another unit has had its turn',
        order === 'run' && own.cast && 'runs after casting',
        order === 'charge' && legsOf(path).length > 1 && 'charges round a corner',
        length + roughInches(piece, path) > allowance(piece)[order] + GRAZE && 'goes too far in rough ground',
        crosses(way, walls) && 'charges over a wall',
        !abilities.may(piece, 'fly') &&
          crosses(
            way,
            friends.map(({ shape }) => shape),
          ) &&
          'passes through a friend',
      ];
    },
    event(event, moment) {
      openTurn(moment);
      const acts =
        ['melee', 'shot', 'free-strike'].includes(event.type) || (event.type === 'action' && event.ability !== 'Focus');
      if (acts) {
        const { by, ability } = event;
        lastDeed = { ...event, fells: mostOf('knock_down', event) > 0 || abilities.actionOf(by, ability)?.knocks_down };
      }
      return [
        acts && down.has(event.by) && 'acts while down',
        event.by && isObject(event.by) && 'is an objective, and acts',
        isImmune(event.target, moment) && 'harms an objective too early',
        ...(EVENTS[event.type]?.(event, moment) ?? []),
      ];
    },
  };
}
