// Warmachine Mk III. A run or a charge that a free strike stops is not in a record, so focus is counted at the least that was spent.
import { slowGap } from '../slow-geometry.js';
import { actionFaults } from './abilities.js';
import { crosses, legsOf, lengthOf, meet, SLACK, wayOf, within } from './measures.js';
import { judgeOfModels, reachesOf } from './models.js';
import { frenzyJudge } from './warmachine/frenzy.js';
import { furyJudge } from './warmachine/fury.js';
import { controls, GRAZE, inBattlegroup, isBeast, isCaster, isHuge, limitOf, ROUGH } from './warmachine/kinds.js';
import { powerAttackJudge } from './warmachine/power-attacks.js';
import { sightOn } from './warmachine/sight.js';
import { woundKeeper } from './warmachine/wounds.js';

/** What a model does of its own will, and the events that start something new. The rest follow from these. */
const DEEDS = ['melee', 'shot', 'slam', 'throw', 'action', 'upkeep'];
const STARTS = [...DEEDS, 'free-strike', 'stand-up', 'threshold', 'shed', 'rile'];

const isObject = (piece) => piece.isObject;
/** No weapon reaches further than 4", and working out a model's reach is slow. */
const isClose = (shape, other) => within(shape, other, 4 + GRAZE);
const hurries = (order) => order === 'run' || order === 'charge';
const isShoved = ({ order }) => order === 'slammed' || order === 'thrown';

export function warmachine(table) {
  const { abilities } = table;
  const down = new Set();
  /** Each piece's focus, its crippled systems, and what it has done in this turn. */
  const [focus, crippled, deeds] = [new Map(), new Map(), new Map()];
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
    return { advance: speed, run: 2 * speed, charge: speed + Math.max(0, 3 + abilities.figure(piece, 'charge')[1]) };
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
          isClose(piece.shape, foe.shape) &&
          within(piece.shape, foe.shape, Math.max(reachOf(piece, 0), reachOf(foe, 0)) - 2 * SLACK),
      );
  const isNode = (node, caster) =>
    abilities.may(node, 'channel') && controls(caster, node) && !down.has(node) && !inMelee(node);

  const [sight, wounds] = [sightOn(table), woundKeeper()];
  const known = {
    did,
    down,
    lacks,
    sight,
    wounds,
    mostOf,
    allowance,
    reachOf,
    isSurefooted,
    focusOf,
    spend,
    replenish,
  };
  const [fury, frenzies, power] = [furyJudge, frenzyJudge, powerAttackJudge].map((judge) => judge(table, known));
  const settle = () => [...power.settle(), ...frenzies.settle()];

  function openTurn({ round, side }) {
    if (turn === `${round} ${side}`) return;
    turn = `${round} ${side}`;
    deeds.clear();
    fury.open(side);
  }

  /** Focus comes after fury, so a frenzy meets a caster with what it camped. */
  function replenish(side) {
    for (const piece of table.alive.values()) {
      if (piece.side !== side || fury.isWarlock(piece)) continue;
      if (isBeast(piece)) focus.delete(piece);
      else focus.set(piece, piece.role === 'warjack' ? Number(isControlled(piece)) : limitOf(piece));
    }
  }

  /** A caster starts the game with its focus. A warbeast can be forced if it is in control range when it comes to act. */
  function focusOf(piece) {
    const has = () => isCaster(piece) || (isBeast(piece) && isControlled(piece));
    if (!focus.has(piece)) focus.set(piece, has() ? limitOf(piece) - fury.furyOf(piece) : 0);
    return focus.get(piece);
  }

  function spend(piece, points) {
    focus.set(piece, focusOf(piece) - points);
    if (isBeast(piece)) fury.gain(piece, points);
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
    const isNear = (foe) => did(piece).struckBy.includes(foe) || way.some((shape) => isClose(shape, foe.shape));
    return table
      .enemiesOf(piece)
      .filter(isNear)
      .map((foe) => {
        const [least, most] = [0, 1].map((end) => reachOf(foe, end));
        const leaves = (margin) =>
          !down.has(foe) &&
          !isObject(foe) &&
          way.some((shape) => within(shape, foe.shape, (margin > 0 ? most : least) + margin)) &&
          slowGap(end, foe.shape) > (margin > 0 ? least : most) - margin;
        if (did(piece).struckBy.includes(foe))
          return !leaves(GRAZE) && 'is struck by one whose reach it does not leave';
        return leaves(-GRAZE) && 'leaves a reach with no free strike';
      });
  }

  function attackFaults(event, moment) {
    const { type, by, target, hits, boosted, spent = 0 } = event;
    const own = did(by);
    const nth = ++own[type];
    // A model's attacks are counted against its first target.
    if (nth === 1) own.attacks = Number(by.unit[type === 'melee' ? 'attacks' : 'shots']) + mostOf('attacks', event);
    // A charge of just 3" may be judged either way.
    const charged = type === 'melee' && nth === 1 && own.charge?.target === target.id ? own.charge.inches : 0;
    const free = charged > 3 - SLACK;
    const least = Number(Boolean(boosted) && !free) + Number(type === 'melee' && nth > own.attacks);
    unitDid(by).unitAttacked = true;
    return [
      ...common.event(event, moment),
      spend(by, spent),
      spent < least && 'boosts or buys an attack for nothing',
      charged > 3 + SLACK && !boosted && 'charges with no third die',
      own.groggy && own.order && 'moves and attacks after standing up',
      type === 'melee' && down.has(target) && hits === 0 && 'misses a model that is down',
      type === 'melee' && isObject(target) && hits === 0 && 'misses an objective',
      type === 'shot' && !sight.maySee(by, target) && 'shoots what it cannot see',
      type === 'shot' && nth > own.attacks && 'shoots too often',
      type === 'shot' && nth === 1 && inMelee(by) && 'shoots while in melee',
      type === 'shot' && unitDid(by).unitHurried && 'shoots in a unit that ran or charged',
    ];
  }

  /** It is made in place of a model's own blows, so any that follow are bought. */
  function powerAttackFaults(event, moment) {
    const faults = power.attack(event);
    const { by, boosted, spent = 0, type } = event;
    Object.assign(did(by), { melee: 1, attacks: 0 });
    unitDid(by).unitAttacked = true;
    return [
      ...faults,
      ...common.event({ ...event, type: 'melee' }, moment),
      spend(by, spent),
      boosted && spent <= Number(type === 'throw') && 'boosts or buys an attack for nothing',
      did(by).groggy && did(by).order && 'moves and attacks after standing up',
      down.has(event.target) && event.hits === 0 && 'misses a model that is down',
    ];
  }

  function spellFaults({ type, ability, by, target, through, boosted, hits, damage, spent = 0 }) {
    const { cost = 0, range = 0, to_hit: isHex } = abilities.actionOf(by, ability) ?? {};
    const node = table.alive.get(through);
    // Only the record of a spell that must hit names its arc node.
    const aimed = type === 'shot' || isHex;
    const origins = aimed ? [node ?? by] : [by, ...table.others(by).filter((one) => isNode(one, by))];
    return [
      spend(by, cost + spent),
      boosted && spent === 0 && 'boosts or buys an attack for nothing',
      isHex && hits === undefined && 'casts a hex with no roll to hit',
      isHex && damage > 0 && 'does damage with a hex',
      node && !isNode(node, by) && 'casts through what is no free arc node in control range',
      !origins.some(({ shape }) => within(shape, target.shape, range)) && 'casts out of range',
      !origins.some((one) => one === target || sight.maySee(one, target)) && 'casts at what it cannot see',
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
    slam: powerAttackFaults,
    throw: powerAttackFaults,
    collateral: power.collateral,
    frenzy: frenzies.blow,
    ...fury.events,
    threshold(event) {
      const faults = fury.events.threshold(event);
      if (event.frenzied) frenzies.begin(event.target);
      return faults;
    },
    upkeep: ({ by }) => [spend(by, 1)],
    'free-strike'({ by, target }, { side }) {
      const again = did(target).struckBy.includes(by);
      did(target).struckBy.push(by);
      // A system that a free strike takes does not undo the move that it was struck on.
      did(target).wasLame ??= Boolean(lacks(target, 'movement'));
      if (isBeast(target) && focusOf(target) > 0) fury.doubt.add(target);
      return [(again || target.side !== side || by.side === side) && 'makes a free strike out of turn'];
    },
    'knock-down'({ by, target }) {
      const caused = power.fells(target) || (lastDeed.target === target && lastDeed.fells) || (!by && survives(target));
      down.add(target);
      return [!caused && 'knocks down with no rule', isHuge(target) && 'knocks down a 120 mm base'];
    },
    'stand-up'({ target }) {
      const pays = !frenzies.isOn(target) && (isCaster(target) || inBattlegroup(target)) && focusOf(target) > 0;
      did(target).groggy = !pays;
      return [spend(target, Number(pays)), !down.delete(target) && 'stands up without being down'];
    },
    heal(event, { events }) {
      const { ability, target, healed } = event;
      if (ability === 'Focus') {
        const isPassed = events.some(
          ({ type, by, damage }) => type === 'transfer' && by === target.id && damage === healed,
        );
        return [
          spend(target, 1),
          !isPassed && healed > 5 && 'takes more than 5 off a hit',
          !isPassed && fury.isWarlock(target) && 'is a warlock, and takes damage off a hit',
        ];
      }
      if (ability === lastDeed.ability && lastDeed.type === 'action')
        return [healed > (lastDeed.hits ?? 1) && `heals ${healed} by ${ability}`];
      return [(!survives(target) || down.has(target)) && 'survives without a Tough roll'];
    },
    crippled({ target, system }) {
      crippled.set(target, [...(crippled.get(target) ?? []), system]);
      return [!inBattlegroup(target) && 'has no systems to lose'];
    },
  };

  /** What is wrong with a piece's doing anything at all at this point of the turn. */
  const deedFaults = (piece) => [
    ...fury.reach('play'),
    fury.isOver() && 'acts after its turn has ended',
    did(piece).frenzied && 'acts after its frenzy',
  ];

  function orderFaults(piece, move, moment) {
    const { path, order, end } = move;
    const [way, length, own] = [wayOf(piece.shape, path), lengthOf(path), did(piece)];
    const friends = table.others(piece).filter(({ side }) => side === piece.side);
    const walls = order === 'charge' && !isSurefooted(piece) ? table.terrain('obstacle') : [];
    own.order = order;
    const spare = allowance(piece)[order] - length - roughInches(piece, path);
    if (order === 'charge') own.charge = { target: move.target, inches: length, spare };
    fury.doubt.delete(piece);
    if (moving && moving !== unitDid(piece)) moving.done = true;
    moving = unitDid(piece);
    unitDid(piece).unitHurried ||= hurries(order);
    return [
      ...common.move(piece, move, moment),
      ...freeStrikeFaults(piece, way, end),
      spend(piece, Number(hurries(order) && inBattlegroup(piece))),
      down.has(piece) && 'moves while down',
      isObject(piece) && 'is an objective, and moves',
      hurries(order) && (own.groggy || (own.wasLame ?? lacks(piece, 'movement'))) && `is not fit to ${order}`,
      unitDid(piece).unitAttacked && 'moves after its unit has attacked',
      unitDid(piece).done && 'moves after another unit has had its turn',
      order === 'run' && own.cast && 'runs after casting',
      order === 'charge' && legsOf(path).length > 1 && 'charges round a corner',
      spare < -GRAZE && 'goes too far in rough ground',
      crosses(way, walls) && 'charges over a wall',
      !abilities.may(piece, 'fly') &&
        crosses(
          way,
          friends.map(({ shape }) => shape),
        ) &&
        'passes through a friend',
    ];
  }

  return {
    isShoved,
    open: openTurn,
    move(piece, move, moment) {
      const onWall = table.terrain('obstacle').some((wall) => meet(wall, move.end)) && 'stops on a wall';
      if (isShoved(move)) return [onWall, ...power.move(piece, move)];
      if (move.order === 'frenzy') return [onWall, ...frenzies.move(piece, move)];
      return [onWall, ...settle(), ...deedFaults(piece), ...orderFaults(piece, move, moment)];
    },
    event(event, moment) {
      const { type, by, target, ability } = event;
      const starts = STARTS.includes(type) && !(type === 'stand-up' && frenzies.isOn(target));
      const before = [...(starts ? settle() : []), ...(DEEDS.includes(type) ? deedFaults(by) : [])];
      if (starts && (type === 'stand-up' || type === 'free-strike')) before.push(...deedFaults(target));
      const acts = [...DEEDS, 'free-strike', 'frenzy'].includes(type) && type !== 'upkeep' && ability !== 'Focus';
      if (acts)
        lastDeed = { ...event, fells: mostOf('knock_down', event) > 0 || abilities.actionOf(by, ability)?.knocks_down };
      const faults = [
        ...before,
        acts && down.has(by) && 'acts while down',
        by && isObject(by) && 'is an objective, and acts',
        isImmune(target, moment) && 'harms an objective too early',
        ...(EVENTS[type]?.(event, moment) ?? []),
      ];
      wounds.note(event);
      return faults;
    },
    close: (piece, moment) => [
      ...(moment.at === 'turn-end' ? [...settle(), ...fury.reach()] : []),
      ...fury.close(piece, moment),
      ...(isObject(piece) ? [] : wounds.close(piece, moment)),
    ],
  };
}
