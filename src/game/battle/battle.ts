// The one loop that every system's battles run on. It asks a side for each decision, checks the answer and applies it.
import type { Keys } from '../../base/random/stream.js';
import type { Army } from '../../rules/army/unit.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { BOTH, NOBODY, other, type Side, type Winner } from '../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../position.js';
import { BattleLog } from '../record/battle-log.js';
import type { Recorder } from '../record/recorder.js';
import { type Terrain, takeRolls } from '../scoring/layout.js';
import type { Outcome } from '../scoring/scorer.js';
import { type GameState, SCENARIO_CARD } from '../state.js';
import type { Field } from '../table/set-up.js';
import { Actions, type Use } from './actions.js';
import { Battlefield, TABLE_ROLLS } from './battlefield.js';
import { deckForRound, reshuffle, rollForCards } from './deck.js';
import { Forecast } from './forecast.js';
import { Ground } from './ground.js';
import { optionsOf } from './marker-offers.js';
import { IllegalAnswer, LEAVE_TO_CHANCE, NO_ACTION, type Player } from './player.js';
import type { Ruleset } from './ruleset.js';
import { RULESETS } from './rulesets.js';
import { HiddenOrder, PossibleFields, withHiddenWorths } from './secrets.js';
import { deploy, nextToDeploy } from './set-up/deployment.js';
import { muster } from './set-up/muster.js';
import { standObjects } from './set-up/objects.js';
import { BattleSetup } from './set-up/table.js';
import { View } from './view.js';

/** What is settled before anybody has a choice. */
export interface Start {
  game: number;
  first: Side;
  rounds: number;
  armies: readonly Army[];
  table: readonly Terrain[];
}

/** Side a's and side b's. */
type Players = readonly Player[];

export class Battle {
  readonly field: Battlefield;
  readonly state: GameState;
  readonly ruleset: Ruleset;
  readonly forecast: Forecast;
  readonly views: readonly View[];
  private readonly setup: BattleSetup;
  private readonly actions: Actions;
  private readonly hiddenOrder: HiddenOrder;
  private readonly possible: readonly PossibleFields[];
  private recorder?: Recorder = undefined;

  constructor(
    readonly rules: Rules,
    keys: Pick<Keys, 'setup' | 'dice'>,
  ) {
    this.field = new Battlefield(rules, keys.dice);
    this.state = this.field.state;
    this.ruleset = RULESETS[rules.battle.ruleset](this.field);
    this.forecast = new Forecast(this.field, this.ruleset);
    this.setup = new BattleSetup(rules, keys.setup);
    this.actions = new Actions(this.field, this.ruleset.combat);
    this.hiddenOrder = new HiddenOrder(rules);
    this.possible = BOTH.map((side) => new PossibleFields(rules, side));
    this.views = BOTH.map((side) => new View(this, side));
  }

  begin({ game, first, rounds, armies, table }: Start, recorder?: Recorder): void {
    const { state } = this;
    state.game = state.luck = game;
    state.first = first;
    state.lastRound = rounds;
    state.table = table;
    state.choices = [];
    state.deck = [];
    state.phase = 'set-up';
    state.round = state.turn = state.cardsDrawn = state.leadChanges = 0;
    state.leader = NOBODY;
    state.score.over = false;
    muster(state, armies, this.rules);
    this.field.abilities.muster();
    this.forecast.muster();
    this.recorder = recorder;
    this.field.log = undefined;
  }

  /** Takes up another battle of the same rules, wherever it stands. */
  copy(from: GameState): void {
    this.state.copy(from);
    this.field.abilities.muster();
    this.forecast.muster();
    this.recorder = this.field.log = undefined;
    if (this.state.phase !== 'set-up') for (const view of this.views) view.refresh();
  }

  /** The tables that a side can take this one to be. */
  fieldsFor(side: Side): readonly Field[] {
    const { field, round } = this.state;
    return this.possible[side].of(round === 0 ? this.hiddenOrder.supposedBy(side, field) : field, round);
  }

  /** Draws afresh all that a side cannot know. See `View.imagine`. */
  redraw(side: Side, luck: number, fraction: number): void {
    const { state, rules } = this;
    state.luck = luck;
    state.lastRound = state.round > rules.rounds || fraction < rules.extraRound ? rules.rounds + 1 : rules.rounds;
    if (rules.turns === 'deck') reshuffle(this.field);
    if (state.cardsDrawn === 0) state.cardRoll = rollForCards(this.field);
    if (state.phase === 'set-up') return;
    const stream = this.field.tableDice(TABLE_ROLLS.secrets);
    const guess = withHiddenWorths(rules, stream.pick(this.fieldsFor(side)), state.field, side, (worths) =>
      stream.shuffle(worths),
    );
    state.field = (state.round === 0 && stream.chance(0.5) && this.hiddenOrder.swap(guess)) || guess;
    state.first = state.field.setup.first;
    state.score.layout = state.field.layout;
    takeRolls(rules, state.field.layout, state.score.scope);
  }

  get over(): boolean {
    const { phase, score, deck, round, lastRound } = this.state;
    return phase === 'card' && (score.over || (deck.length === 0 && round >= lastRound));
  }

  /** Plays on to the end, and scores it. The outcome holds until the next game finishes. */
  play(players: Players): Outcome {
    while (!this.over) this.step(players);
    const outcome = this.field.scorer.finish();
    this.noteLead(outcome.raw[0] - outcome.raw[1]);
    return outcome;
  }

  /** Plays on to the end of a turn or a card. */
  playTurn(players: Players): void {
    do this.step(players);
    while (this.state.phase !== 'card');
  }

  /** Asks for one decision and applies it, or else starts the next turn. */
  step(players: Players): void {
    const { phase, side } = this.state;
    if (phase === 'activation') this.askPiece(players[side]);
    else if (phase === 'order') this.askOrder(players[side]);
    else if (phase === 'regroup') this.askRegroup(players[side]);
    else if (phase === 'action' || phase === 'early action' || phase === 'opening') this.askUse(players[side]);
    else if (phase === 'troop') this.askTroop(players[side]);
    else if (phase === 'shot') this.askTarget(players[side]);
    else if (phase === 'card') this.drawCard();
    else if (phase === 'deployment') this.askPlace(players[side]);
    else if (phase === 'marker') this.askMarker(players);
    else this.askChoice(players);
    const { field, score } = this.state;
    if (this.state.phase === 'set-up' || field.layout === score.layout) return;
    // A marker or a zone has changed.
    this.state.field = { ...field, layout: score.layout, setup: score.layout.setup };
    this.field.tokens.noteBurdens();
  }

  private askMarker(players: Players): void {
    const { state, field } = this;
    const [offer] = state.score.offers;
    const options = optionsOf(field, offer);
    const answer = options.length > 1 ? players[offer.side].handleMarker(options) : 0;
    if (options.length > 0 && !(answer in options))
      throw new IllegalAnswer(`There is no option ${answer} for a marker.`);
    const { site, change } = options.at(answer) ?? {};
    if (site && change) field.change(site, change);
    state.score.offers.shift();
    if (state.score.offers.length > 0) return;
    field.log?.close();
    if (state.round === 0) this.sendScouts(state.deploysFirst);
    else state.phase = 'card';
  }

  private askChoice(players: Players): void {
    const { state } = this;
    const next = this.setup.next(state);
    if ('layout' in next) {
      this.lay(next);
      state.position.alive.fill(0, 0, state.position.count);
      standObjects(this.field);
      state.phase = 'deployment';
      // Going first alternates game by game, and this every two games, so that each pairing comes up as often.
      state.deploysFirst = this.hiddenOrder.swap(next) ? (((state.game >> 1) & 1) as Side) : state.first;
      nextToDeploy(state, state.deploysFirst);
      return;
    }
    const answer = players[next.side].choose(next.choice);
    if (answer !== LEAVE_TO_CHANCE && !(answer in next.choice.options))
      throw new IllegalAnswer(`There is no ${next.choice.kind} ${answer} to choose.`);
    state.choices.push(answer);
  }

  /** Puts down the table that the set-up came to. */
  lay(field: Field): void {
    this.state.field = field;
    this.state.ground = new Ground(this.rules.table, field.ground, this.rules.battle.sightDepth);
    this.field.scorer.begin(field.layout);
    for (const view of this.views) view.refresh();
  }

  private askPlace(player: Player): void {
    const { state, recorder } = this;
    const place = player.deploy(state.waiting);
    const more = deploy(this.field, place, this.ruleset.movement);
    recorder?.deploy(place.piece);
    if (more) return;
    recorder?.start(state.field.setup, state.profiles);
    this.field.log = recorder && new BattleLog(recorder);
    for (const {
      name,
      token,
      state: { by },
    } of state.score.layout.sites)
      if (token?.given && by !== NOBODY) state.score.offers.push({ side: by, does: 'give', site: name });
    if (state.score.offers.length > 0) state.phase = 'marker';
    else this.sendScouts(state.deploysFirst);
  }

  private sendScouts(side: Side): void {
    const { state } = this;
    state.side = side;
    state.waiting = state.position.livingOf(side).filter((piece) => this.ruleset.movement.scouts(piece));
    this.field.log?.at(0, side);
    this.views[side].refresh();
    this.nextPiece();
  }

  /** Starts the next round, if this one has no turn or card left. */
  openRound(): void {
    const { state, rules } = this;
    if (state.deck.length > 0) return;
    state.round++;
    state.activated = [];
    state.cardsDrawn = 0;
    if (rules.turns !== 'alternate') state.turn = state.round;
    state.deck = deckForRound(this.field);
    if (rules.turns === 'deck') state.cardRoll = rollForCards(this.field);
  }

  private setClock(side: Winner): void {
    this.field.scorer.at(this.state.round, side);
    this.field.log?.at(this.state.round, side);
  }

  private drawCard(): void {
    const { state, field, rules } = this;
    this.openRound();
    const card = state.deck.pop() as number;
    if (card === SCENARIO_CARD) {
      this.setClock(NOBODY);
      const told = ++state.cardsDrawn === 1 && rules.cards?.roll;
      field.log?.close({ at: 'card', ...(told && { roll: state.cardRoll }) });
      field.scorer.drawCard(state.cardsDrawn, state.cardRoll);
      this.closeCard();
      return;
    }
    state.side = (rules.turns !== 'alternate' ? state.position.side[state.troops[card][0]] : card) as Side;
    if (rules.turns === 'alternate') state.turn = 2 * state.round + Number(state.side !== state.first);
    this.setClock(state.side);
    if (field.scorer.due('turn-start')) {
      field.log?.close({ at: 'turn-start' });
      field.scorer.startTurn();
      this.noteLead(field.scorer.state.ledger.points(0) - field.scorer.state.ledger.points(1));
      if (state.score.over) return;
    }
    this.views[state.side].refresh();
    if (rules.turns !== 'alternate') state.phase = 'troop';
    else this.openTurn(card);
  }

  /** A card names a side, which picks one of its troops that has not had a card in this round. */
  private askTroop(player: Player): void {
    const { troops, position, side, activated } = this.state;
    const open = [...troops.keys()].filter(
      (t) => position.side[troops[t][0]] === side && !activated.includes(t) && position.livingIn(troops[t]).length > 0,
    );
    if (open.length === 0) {
      this.closeCard();
      return;
    }
    const answer = open.length > 1 ? player.pickTroop(open.map((t) => position.livingIn(troops[t]))) : 0;
    if (!(answer in open)) throw new IllegalAnswer(`There is no troop ${answer} to activate.`);
    activated.push(open[answer]);
    this.views[side].refresh();
    this.openTurn(open[answer]);
  }

  private openTurn(troop: number): void {
    const { state } = this;
    const pieces = state.troops[troop];
    state.troop = troop;
    state.rolled = 0;
    if (state.grants.length > 0) {
      state.lapsing = state.grants.filter(({ by, action }) => action.lasts === 'upkeep' && pieces.includes(by));
      state.grants = state.grants.filter(
        ({ by, action }) => (action.lasts === 'carrying' || !pieces.includes(by)) && state.position.alive[by],
      );
    }
    state.waiting = state.position.livingIn(pieces);
    state.opening = this.ruleset.combat.openTurn(pieces);
    this.nextToOpen();
  }

  private nextToOpen(): void {
    const { state } = this;
    state.phase = 'opening';
    state.piece = state.opening.shift() ?? NO_ONE;
    if (state.piece !== NO_ONE) return;
    if (state.lapsing.length > 0) state.lapsing = [];
    this.nextPiece();
  }

  private askPiece(player: Player): void {
    const { state } = this;
    const piece = player.activate(state.waiting);
    const place = state.waiting.indexOf(piece);
    if (place < 0) throw new IllegalAnswer(`Piece ${piece} is not waiting to act.`);
    state.waiting.splice(place, 1);
    state.piece = piece;
    this.ruleset.combat.activate(piece);
    const acts = this.ruleset.combat.actsFreely && this.field.abilities.ofPiece[piece].actions.length > 0;
    if (state.position.alive[piece] && !state.score.over) state.phase = acts ? 'early action' : 'order';
    else this.nextPiece();
  }

  private move(player: Player): void {
    const { piece, position } = this.state;
    const { movement, combat } = this.ruleset;
    movement.take(piece);
    const order = player.order(movement);
    const fault = movement.faultIn(order);
    if (fault) throw new IllegalAnswer(`The order for ${position.names[piece]} is illegal: it ${fault}.`);
    const handles = this.rules.tokens.size > 0 && this.state.phase === 'order' && this.state.round > 0;
    if (handles && order.drops) this.field.tokens.drop(piece);
    combat.move(order);
    if (handles && order.takes && !this.state.score.over) this.field.tokens.pickUp(piece);
  }

  private askOrder(player: Player): void {
    this.move(player);
    if (this.ruleset.combat.attacksWait || !this.offerAttack()) this.nextPiece();
  }

  private usesOpen(): Use[] {
    const { piece, position, score, phase } = this.state;
    if (score.over || !position.alive[piece]) return [];
    return phase === 'opening' ? this.actions.openingUsesOf(piece) : this.actions.usesOf(piece);
  }

  /** Goes on to the acting piece's action or shot, if it has either. */
  private offerAttack(): boolean {
    const acts = this.field.abilities.ofPiece[this.state.piece].actions.length > 0;
    this.state.phase = acts ? 'action' : 'shot';
    return acts || this.mayShoot();
  }

  private mayShoot(): boolean {
    const { piece, position, score } = this.state;
    return !score.over && position.alive[piece] === 1 && this.ruleset.combat.mayShoot(piece);
  }

  private askUse(player: Player): void {
    const { state } = this;
    const uses = this.usesOpen();
    const answer = uses.length > 0 ? player.act(state.piece, uses) : NO_ACTION;
    if (answer !== NO_ACTION && !(answer in uses)) throw new IllegalAnswer(`There is no action ${answer} to use.`);
    if (answer !== NO_ACTION) this.actions.use(state.piece, uses[answer]);
    if (answer !== NO_ACTION && (state.phase === 'opening' || this.ruleset.combat.actsFreely)) return;
    if (state.phase === 'opening') this.nextToOpen();
    else if (state.phase === 'early action' && !state.score.over && state.position.alive[state.piece])
      state.phase = 'order';
    else if (answer === NO_ACTION && this.mayShoot()) state.phase = 'shot';
    else this.endAttack();
  }

  private endAttack(): void {
    if (this.ruleset.combat.attacksWait) this.nextShooter();
    else this.nextPiece();
  }

  private askTarget(player: Player): void {
    const { combat } = this.ruleset;
    const { piece, position } = this.state;
    const target = player.target(piece);
    if (target !== NO_ONE) {
      if (!position.isEnemy(piece, target) || !combat.aim(piece, target, { mean: 0, variance: 0 }))
        throw new IllegalAnswer(`${position.names[piece]} has no shot at piece ${target}.`);
      combat.shoot(piece, target);
    }
    this.endAttack();
  }

  private nextPiece(): void {
    const { state } = this;
    if (state.waiting.length > 0 && !state.score.over) {
      state.phase = 'activation';
      return;
    }
    if (state.round === 0) {
      this.field.log?.close();
      if (state.side === state.deploysFirst) this.sendScouts(other(state.side));
      else state.phase = 'card';
      return;
    }
    state.waiting = this.ruleset.combat.attacksWait ? state.troops[state.troop].toReversed() : [];
    this.nextShooter();
  }

  private nextShooter(): void {
    const { state } = this;
    while (state.waiting.length > 0) {
      state.piece = state.waiting.pop() as number;
      if (this.offerAttack()) return;
    }
    if (!state.score.over) state.waiting = this.ruleset.combat.finish(state.troops[state.troop]);
    this.nextToRegroup();
  }

  private askRegroup(player: Player): void {
    this.move(player);
    this.nextToRegroup();
  }

  private nextToRegroup(): void {
    const { state } = this;
    if (state.waiting.length === 0) {
      this.endTurn();
      return;
    }
    state.phase = 'regroup';
    state.piece = state.waiting.shift() as number;
  }

  private endTurn(): void {
    const { state, field } = this;
    if (state.grants.length > 0) state.grants = state.grants.filter(({ action }) => action.lasts !== 'turn');
    if (this.rules.turns === 'alternate' && state.deck.length === 0 && !state.score.over)
      this.ruleset.combat.endRound();
    if (this.rules.turns === 'alternate' && !state.score.over) {
      field.log?.close({ at: 'turn-end' });
      field.scorer.endTurn();
    }
    field.log?.close();
    this.closeCard();
  }

  private closeCard(): void {
    const { state } = this;
    const { scorer, log } = this.field;
    state.phase = 'card';
    if (this.rules.turns !== 'alternate' && state.deck.length === 0 && !scorer.over) {
      this.setClock(NOBODY);
      this.ruleset.combat.endRound();
      if (!scorer.over) log?.close({ at: 'round-end' });
      scorer.endRound();
    }
    if (state.score.offers.length > 0 && !scorer.over) state.phase = 'marker';
    this.noteLead(scorer.state.ledger.points(0) - scorer.state.ledger.points(1));
  }

  /** The lead changes when a side goes ahead and the other was the last to be. */
  private noteLead(marginOfA: number): void {
    const { state } = this;
    if (marginOfA === 0) return;
    const leader = marginOfA > 0 ? 0 : 1;
    if (state.leader !== NOBODY && state.leader !== leader) state.leadChanges++;
    state.leader = leader;
  }
}
