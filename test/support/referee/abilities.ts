// What abilities come to, worked out slowly from a system's file. A record does not tell all that is true of a piece,
// so a figure is a range: the least and the most that it can be.
import { within } from './measures.js';

const LOWEST = ['regenerate', 'survive', 'shrug', 'top_speed'];
const HIGHEST = ['multiple', 'hits', 'least_range', 'reach', 'deploy'];
const USUALLY = [
  ...['shoot_on_the_move', 'double', 'charge_further', 'be_pushed', 'carry', 'flank', 'block_sight', 'block_charges'],
  ...['make_charges', 'cross_obstacles'],
];
const [NO, MAYBE, YES] = [0, 1, 2];

/** The expressions that it is given are JavaScript too. */
export const evaluate = (expression, names) =>
  typeof expression === 'string'
    ? Number(
        new Function('min', 'max', ...Object.keys(names), `return ${expression}`)(
          Math.min,
          Math.max,
          ...Object.values(names),
        ),
      )
    : Number(expression);

/** The least and the most that the text in a rule's brackets can come to. */
function endsOf(text) {
  const [, count, sides, plus = 0] = /^(\d*)d(\d+)([+-]\d+)?/i.exec(text) ?? [];
  return sides ? [1, sides].map((face) => (count || 1) * face + Number(plus)) : [Number.parseFloat(text)];
}

/** `entries` are a system's abilities. Each piece's `status` lists what is sure to be true of it, and what may be. */
export function abilitiesOn(table, entries, params) {
  const core = Object.keys(entries).filter((name) => entries[name].everyone);
  const known = new Map();
  const remembered = (key, make) => known.get(key) ?? known.set(key, make()).get(key);

  function named(name, n = entries[name].n ?? 1) {
    return remembered(`${name} ${n}`, () => {
      const figure = (expression) => evaluate(expression, { ...params, n });
      const parts = (entries[name].effects ?? []).flatMap((effect, e) =>
        [
          ...['add', 'against'].flatMap((key) =>
            Object.entries(effect[key] ?? {}).map(([part, amount]) => [
              key === 'add' ? part : `against ${part}`,
              figure(amount),
            ]),
          ),
          ...[...(effect.reroll ?? []), ...(effect.may ?? [])].map((part) => [part, 1]),
          ...(effect.may_not ?? []).map((part) => [part, -1]),
          ...(effect.cancels ?? []).map((other) => [`cancels ${other}`, 1]),
        ]
          .filter(([part, amount]) => amount !== 0 || part === 'top_speed')
          .map(([part, amount]) => ({
            ...effect,
            id: `${e} ${part}`,
            name,
            part,
            amount,
            aura: figure(effect.aura ?? 0),
          })),
      );
      const given = entries[name].action;
      const figures = ['range', 'dice', 'blast', 'cost', 'uses'].filter((key) => given?.[key] !== undefined);
      const action = given && { ...given, ...Object.fromEntries(figures.map((key) => [key, figure(given[key])])), n };
      return { name, parts, action };
    });
  }

  /** An ability whose `n` is rolled: as on its highest roll, with each amount on its lowest beside it. */
  function rolled(name, text) {
    const [least, most] = entries[name].n_range ?? [0, 100];
    const [low, high] = endsOf(text).map((n) => named(name, Math.max(least, Math.min(most, n))));
    const parts = high.parts.map((part) => ({
      ...part,
      atLowest: low.parts.find(({ id }) => id === part.id)?.amount ?? 0,
    }));
    return { name, parts, action: high.action && { ...high.action, leastDice: low.action.dice } };
  }

  const ownOf = ({ unit: { special } }) =>
    remembered(`own ${special}`, () => [
      ...special.split(', ').flatMap((text) => {
        const [name, n] = text.split(' (');
        if (!entries[name]) return [];
        return n && endsOf(n).length > 1 ? rolled(name, n) : named(name, n && Number.parseFloat(n));
      }),
      ...core.map((name) => named(name)),
    ]);

  /** Each ability that a piece has, and how sure that is. */
  const heldBy = (piece) => [
    ...ownOf(piece).map((ability) => [ability, YES]),
    ...table.grants
      .filter(({ on }) => on === piece)
      .map(({ grants, n, unsure }) => [named(grants, n), unsure ? MAYBE : YES]),
    ...[...(piece.tokens?.values() ?? [])]
      .filter(({ gives }) => gives)
      .map(({ gives, unsure }) => [named(gives), unsure ? MAYBE : YES]),
  ];
  const has = (piece, name) => Math.max(NO, ...heldBy(piece).map(([one, sure]) => (one.name === name ? sure : NO)));

  function holds({ name, when = [], unless = [], versus = [] }, piece, facts) {
    const { sure = [], maybe = [], foe, attacking } = facts;
    const status = piece.status?.() ?? {};
    const truth = (condition) =>
      sure.includes(condition) || status.sure?.includes(condition)
        ? YES
        : maybe.includes(condition) || status.maybe?.includes(condition)
          ? MAYBE
          : NO;
    const [least, most] = attacking ? figure(foe, `cancels ${name}`, { ...facts.theirs, foe: piece }) : [0, 0];
    return Math.min(
      least > 0 ? NO : most > 0 ? MAYBE : YES,
      ...when.map(truth),
      ...unless.map((condition) => YES - truth(condition)),
      versus.length > 0 ? Math.max(...versus.map((other) => (foe ? has(foe, other) : NO))) : YES,
    );
  }

  /** `facts` of an attack are its `sure` and `maybe` conditions, the `foe`, and for one `attacking` what is true of `theirs`. */
  function figure(piece, part, facts = {}) {
    const bare = part.replace('against ', '');
    const [join, none] = LOWEST.includes(bare)
      ? [Math.min, Infinity]
      : [HIGHEST.includes(bare) ? Math.max : (p, q) => p + q, 0];
    const joined = (ranges) => [0, 1].map((end) => ranges.reduce((total, range) => join(total, range[end]), none));
    const sources = new Map();
    for (const holder of piece.isObject || facts.alone ? [piece] : table.alive.values()) {
      for (const [{ name, parts }, sure] of heldBy(holder)) {
        const ranges = parts
          .filter((effect) => effect.part === part && (effect.affects === 'enemies') === (holder.side !== piece.side))
          .filter(({ aura }) => holder === piece || (aura > 0 && within(holder.shape, piece.shape, aura)))
          .map((effect) => [
            [effect.amount, effect.atLowest ?? effect.amount],
            Math.min(sure, holds(effect, piece, facts)),
          ])
          .filter(([, truth]) => truth !== NO)
          .map(([amounts, truth]) => (truth === YES ? amounts : [...amounts, none]))
          .map((amounts) => [Math.min(...amounts), Math.max(...amounts)]);
        const key = `${name} ${holder.side}`;
        if (ranges.length > 0) sources.set(key, [...(sources.get(key) ?? []), joined(ranges)]);
      }
    }
    // Of several sources of one ability, the strongest counts.
    function strongest(ranges) {
      if (LOWEST.includes(bare) || HIGHEST.includes(bare)) return joined(ranges);
      const most = Math.max(...ranges.flat().map(Math.abs));
      const exact = ranges.every(([from, to]) => from === to);
      const amounts = ranges.flat().filter((amount) => !exact || Math.abs(amount) === most);
      return [Math.min(...amounts), Math.max(...amounts)];
    }
    return joined([...sources.values()].map(strongest));
  }

  const allowed = (end) => (piece, permission, facts) =>
    Number(USUALLY.includes(permission)) + figure(piece, permission, facts)[end] > 0;

  return {
    figure,
    /** Whether it may as far as the record tells, and whether it surely may. */
    may: allowed(1),
    surelyMay: allowed(0),
    has: (piece, name) => has(piece, name) !== NO,
    actionOf: (piece, name) => ownOf(piece).find((ability) => ability.name === name)?.action,
    /** Whether an ability has a part, whoever holds it. */
    gives: (name, part) => entries[name]?.effects?.some(({ add }) => add?.[part] !== undefined) ?? false,
    kindOf: (name) => entries[name]?.action?.does,
    speedOf: (piece) =>
      Math.min(Math.max(0, Number(piece.unit.speed) + figure(piece, 'speed')[1]), figure(piece, 'top_speed')[1]),
  };
}

/** What is wrong with a piece's use of an action on a target, range and sight apart. */
export function actionFaults({ abilities }, { ability, by, target }) {
  const action = abilities.actionOf(by, ability);
  if (!action) return [`uses ${ability}, which it does not have`];
  const { does, only, uses = Infinity, target: kind = does === 'attack' ? 'enemy' : 'friend' } = action;
  by.used = [...(by.used ?? []), ability];
  return [
    (kind === 'self' ? by !== target : (by.side === target.side) !== (kind === 'friend')) &&
      `aims at what is not its ${kind}`,
    only && !abilities.has(target, only) && `uses ${ability} on what has no ${only}`,
    by.used.filter((name) => name === ability).length > uses && `uses ${ability} too often`,
  ];
}

/** Keeps `table.grants` true. Where a deck orders play, a record does not show when a card ends, and so when a grant does. */
export function grantKeeper(table, byCards) {
  let [turn, lapsed] = ['', []];
  const keep = (test) => {
    table.grants = table.grants.filter(test);
  };
  return {
    open({ round, side }) {
      if (byCards) {
        keep((grant) => grant.lasts !== 'turn' || grant.round === round);
      }
      if (byCards || turn === `${round} ${side}`) return;
      turn = `${round} ${side}`;
      lapsed = table.grants.filter(({ by, lasts }) => by.side === side && lasts === 'upkeep');
      keep(({ by, lasts }) => lasts !== 'turn' && by.side !== side && table.alive.has(by.id));
    },
    event({ type, ability, by, target, hits }, { round }) {
      const { grants, lasts = 'turn', n } = (by && table.abilities.actionOf(by, ability)) ?? {};
      if (!grants || hits === 0 || !['action', 'upkeep'].includes(type)) return [];
      if (lasts === 'upkeep' && table.keepsUp) keep((grant) => grant.by !== by || grant.ability !== ability);
      table.grants.push({ on: target, by, ability, grants, n, lasts, round, unsure: byCards });
      const cast = lapsed.some((grant) => grant.ability === ability && grant.on === target);
      return [type === 'upkeep' && !cast && 'keeps up what it has not cast'];
    },
  };
}
