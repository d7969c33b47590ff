// Sets pieces out by hand, as one side sees the table, and lets a bot play from there.

import { gap } from '../../src/base/geometry/distance.js';
import { circle, toShape, turnedRound } from '../../src/base/geometry/shape.js';
import { keysFrom, Stream } from '../../src/base/random/stream.js';
import { BOTS } from '../../src/bots/bots.js';
import { weightsWith } from '../../src/bots/weights.js';
import { findScenario } from '../../src/commands/common/files.js';
import { Battle } from '../../src/game/battle/battle.js';
import { Orders } from '../../src/game/battle/order.js';
import { NO_ACTION } from '../../src/game/battle/question.js';
import { standObjects } from '../../src/game/battle/set-up/objects.js';
import { NO_ONE } from '../../src/game/position.js';
import { BattleLog } from '../../src/game/record/battle-log.js';
import { Recorder } from '../../src/game/record/recorder.js';
import { bindLayout } from '../../src/game/scoring/layout.js';
import { catalogue, DISK } from '../../src/hosts/node/files.js';
import { builtInBehind } from '../../src/rules/system/system-file.js';
import { TUNED_WEIGHTS } from '../../src/sim/plan/tuned-weights.js';
import { fixedPrices, readCsv, rulesOf, times } from './project.js';
import { playerOf } from './script.js';
import { cases } from './seeded.js';

const KEYS = keysFrom('set positions');
const compiled = new Map();
const SEEDS = cases(20, 10);

/** The right move depends on what each piece is worth, so positions keep their prices when the rosters are priced again. */
function rosterOf(scenario) {
  const { system, roster } = findScenario(DISK, scenario);
  const prices = readCsv(fixedPrices(builtInBehind(system, catalogue().systemIds)));
  return roster.map((unit) => ({
    ...unit,
    cost: Number((prices.find(({ name }) => name === unit.name) ?? unit).cost),
  }));
}

/**
 * `own` and `enemy` list `[name, x, y, more]`, with the mover's edge at y = 0. `more` may give `facing`, `damage`,
 * `members` (the places of a unit's other models) and any figure of the unit. Each seed shifts every piece a little.
 * `markers` lists `[x, y, more]` for each placed zone. `more` may give `worth`, `revealed`, `by` ('own' or 'enemy') and
 * `carrier` (such as `['own', 0]`).
 * `bot` names who plays, and `weights` changes theirs.
 * `earlier` is a game of the same position and side that is done with. Taking over its battle saves most of the time.
 */
export function setPosition(position, side, seed, earlier) {
  const {
    scenario,
    set,
    terrain = [],
    rolls = {},
    markers = {},
    own,
    enemy,
    round = 2,
    first = false,
    points = [0, 0],
    jitter = 0.15,
  } = position;
  const key = JSON.stringify([scenario, set]);
  if (!compiled.has(key)) compiled.set(key, [rulesOf(scenario, set), rosterOf(scenario)]);
  const [rules, roster] = compiled.get(key);
  const { width, depth } = rules.table;
  const seen = (shape) => (side === 0 ? shape.clone() : turnedRound(shape, width, depth));
  const lists = side === 0 ? [own, enemy] : [enemy, own];
  const armies =
    earlier?.armies ??
    lists.map((list) =>
      list.map(([name, , , { members = [], facing, damage, profile, ...figures } = {}]) => {
        const unit = roster.find((known) => known.name === name);
        return { ...unit, ...figures, models: 1 + members.length, profile: { ...unit.profile, ...profile } };
      }),
    );
  const battle = earlier?.battle ?? new Battle(rules, KEYS);
  const { field, state } = battle;
  const pieces = state.position;
  battle.muster({ game: seed, first: first ? side : 1 - side, rounds: rules.rounds, armies, table: [] });
  const stream = new Stream().open(KEYS.placement, seed);
  const indexes = [[], []];
  let i = 0;
  for (const [s, list] of lists.entries()) {
    for (const [, x, y, { members = [], facing = s === side ? 0 : 180, damage = 0 } = {}] of list) {
      for (const [atX, atY] of [[x, y], ...members]) {
        const shape = pieces.shapes[i].moveTo(
          atX + stream.between(-jitter, jitter),
          atY + stream.between(-jitter, jitter),
        );
        shape.copy(seen(shape.face(facing)));
        pieces.settle(i);
        state.damage[i] = damage;
        indexes[s].push(i++);
      }
    }
    i += rules.objects.length;
  }
  const sides = { own: side, enemy: 1 - side };
  const changes = {};
  const placed = Object.entries(markers).map(([zone, list]) => [
    zone,
    list.map(([atX, atY, { worth, by, carrier, revealed } = {}], k) => {
      const { x, y } = seen(circle(atX, atY, 0));
      changes[`${zone} ${k + 1}`] = { revealed, carrier: carrier && indexes[sides[carrier[0]]][carrier[1]] };
      return { x, y, worth, by: sides[by] };
    }),
  ]);
  const setup = {
    first: state.first,
    terrain: terrain.map(({ kind, token, ...shape }) => ({ kind, token, shape: seen(toShape(shape)) })),
    rolls,
    markers: Object.fromEntries(placed),
    changes,
  };
  battle.lay({ setup, layout: bindLayout(rules, setup), ground: setup.terrain, short: false });
  standObjects(field);
  field.tokens.noteBurdens();
  // Where a deck orders play, each side is one troop.
  state.troops = indexes;
  field.scorer.state.ledger.add(position.counter ?? 0, side, points[0]);
  field.scorer.state.ledger.add(position.counter ?? 0, 1 - side, points[1]);
  const recorder = new Recorder(rules, pieces);
  recorder.start(setup);
  field.log = new BattleLog(recorder);
  const weights = () => weightsWith(TUNED_WEIGHTS[rules.battle.ruleset], position.weights);
  const bots = [];
  const botOf = (s) => {
    bots[s] ??= BOTS[position.bot ?? 'steady'](battle.views[s], KEYS.bot, weights());
    return bots[s];
  };
  /** Makes a side's turn in a round the next. Under a deck, the round goes on after it. */
  const turnTo = (mover, number) => {
    state.round = state.turn = number;
    state.activated = [];
    state.deck = mover === state.first || rules.turns === 'deck' ? [1 - mover, mover] : [mover];
  };
  const seated = (player) => Array(2).fill(playerOf(battle, player));
  const view = (piece) => ({
    id: recorder.idOf(piece),
    get carries() {
      return field.tokens.carriedBy(piece).length;
    },
    get shape() {
      return seen(pieces.shapes[piece]);
    },
    get alive() {
      return pieces.onTable[piece] === 1;
    },
    gapTo(other) {
      return gap(this.shape, other.shape);
    },
  });
  return {
    battle,
    armies,
    side,
    own: indexes[side].map(view),
    enemy: indexes[1 - side].map(view),
    /** The mover's pieces act, `turns` times over, while the enemy stands still. */
    play(turns = 1, player = botOf(side)) {
      for (let turn = 0; turn < turns && !state.score.over; turn++) {
        turnTo(side, round + turn);
        battle.playTurn(seated(player));
      }
      return this;
    },
    /** The enemy takes its turn. */
    reply(player = botOf(1 - side)) {
      turnTo(1 - side, first || rules.turns === 'deck' ? state.round : state.round + 1);
      if (!state.score.over) battle.playTurn(seated(player));
      return this;
    },
    /** A marker's state, or nothing if it has gone. */
    marker: (name) => state.score.layout.sites.find((site) => site.name === name)?.state,
    get events() {
      return recorder.trace.moments.flatMap(({ events = [] }) => events);
    },
    get moves() {
      return recorder.trace.moments.flatMap(({ moves = [] }) => moves);
    },
    get kills() {
      return recorder.trace.moments.flatMap(({ kills = [] }) => kills);
    },
    /** The mover's points so far, then the enemy's. */
    get points() {
      return [side, 1 - side].map((s) => field.scorer.state.ledger.points(s));
    },
    finish() {
      const { raw } = field.scorer.finish();
      return [raw[side], raw[1 - side]];
    },
  };
}

/** A player whose pieces all halt, but for the first: it takes the first legal order that `offer` makes, and may shoot. */
export function scripted({ battle }, offer = () => {}, target = () => NO_ONE, act = () => NO_ACTION) {
  let acted = 0;
  return {
    taken: undefined,
    activate: ([piece]) => piece,
    order(moves) {
      const orders = new Orders();
      const shape = battle.state.position.shapes[moves.piece];
      if (acted++ === 0) offer(moves, orders, shape);
      const order = orders.items.slice(0, orders.count).find((one) => one.checked || moves.check(one));
      this.taken ??= order;
      return order ?? orders.add(moves.piece, shape, 'halt');
    },
    handleMarker: () => 0,
    pickTroop: () => 0,
    act,
    target,
  };
}

/** What `measure` makes of a position on each of so many seeds. A game holds only until the next is set out. */
export function trials(position, side, count, measure) {
  let game: ReturnType<typeof setPosition> | undefined;
  return times(count, (seed) => {
    game = setPosition(position, side, seed, game);
    return measure(game);
  });
}

/** The lower of the two sides' shares of seeds on which a test of the position comes out true. */
export function solved(position, test, seeds = SEEDS) {
  const shares = [0, 1].map((side) => trials(position, side, seeds, test).filter(Boolean).length / seeds);
  return Math.min(...shares);
}

export const struck = (game, attacker) => game.events.find(({ type, by }) => type === 'melee' && by === attacker.id);
