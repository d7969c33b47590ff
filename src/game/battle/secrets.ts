// What a table may be, to players who have not yet been told all of its set-up's rolls.
import type { PlacedZones, Rules, SetupRoll } from '../../rules/scenario/rules.js';
import { other, type Side } from '../../rules/scenario/vocabulary.js';
import { bindLayout, type Layout } from '../scoring/layout.js';
import type { Marker } from '../scoring/markers.js';
import type { LaidTable } from '../table/set-up.js';

/** A prime, so that where the dice can fall in more ways than this, no die shows one face in every guess. */
const MOST_GUESSES = 37;

/** The rolls that are still secret in a round. Deployment counts as part of the first. */
function secretRolls({ setup }: Rules, round: number): SetupRoll[] {
  return setup.filter((step): step is SetupRoll => step.kind === 'roll' && Math.max(1, round) <= step.secretUntil);
}

/** A laid for each way that the secret dice can fall, or for an even spread of those ways. */
function guessesAt(rules: Rules, laid: LaidTable, secrets: readonly SetupRoll[]): LaidTable[] {
  const ways = secrets.reduce((product, { dice }) => product * dice.sides ** dice.count, 1);
  const count = Math.min(ways, MOST_GUESSES);
  return Array.from({ length: count }, (_, guess) => {
    const rolls = { ...laid.setup.rolls };
    // Each die takes the next digit of this fraction, in its own base.
    let fraction = (guess + 0.5) / count;
    for (const { name, dice } of secrets) {
      rolls[name] = dice.count + dice.plus;
      for (let die = 0; die < dice.count; die++) {
        rolls[name] += Math.floor(fraction * dice.sides);
        fraction = (fraction * dice.sides) % 1;
      }
    }
    const setup = { ...laid.setup, rolls };
    // The players can see where they deploy, whatever settled it.
    return { ...laid, setup, layout: { ...bindLayout(rules, setup), deployment: laid.layout.deployment } };
  });
}

const outline = ({ deployment, sites }: Layout): string =>
  JSON.stringify([deployment, sites.map(({ regions }) => regions)]);

/** Keeps it from the players who goes first, until they have deployed. */
export class HiddenOrder {
  /** Each layout with the other side first, or nothing where the table itself shows who that is. */
  private readonly swapped = new WeakMap<Layout, Layout | undefined>();
  private of?: LaidTable = undefined;
  private laid?: LaidTable = undefined;

  constructor(private readonly rules: Rules) {}

  /** The same laid with the other side first, if that could be so. */
  swap(laid: LaidTable): LaidTable | undefined {
    if (laid === this.of) return this.laid;
    const { rules, swapped } = this;
    const setup = { ...laid.setup, first: other(laid.setup.first) };
    const shownByReserves = rules.reserves.some(({ side }) => side === 'first' || side === 'second');
    const settled = (rules.firstTurn ?? rules.deploysFirst) !== undefined;
    const rolled = rules.battle.firstTurnRolled && !settled && !shownByReserves;
    if (rolled && rules.turns === 'alternate' && !swapped.has(laid.layout)) {
      const layout = bindLayout(rules, setup);
      swapped.set(laid.layout, outline(layout) === outline(laid.layout) ? layout : undefined);
    }
    const layout = swapped.get(laid.layout);
    this.of = laid;
    this.laid = layout && { ...laid, setup, layout };
    return this.laid;
  }

  /** A side that cannot tell takes it that it will go second. */
  supposedBy(side: Side, laid: LaidTable): LaidTable {
    return (laid.setup.first === side && this.swap(laid)) || laid;
  }
}

const isDealtUnseen = ({ dealtTogether }: PlacedZones, { by }: Marker, side: Side): boolean =>
  dealtTogether || by !== side;

/** The worths that a side has not yet seen in the enemy's hand, or in the one for all markers, in order of size. Some may never have been placed. */
function unseenWorths(step: PlacedZones, markers: readonly Marker[], hidden: readonly number[], side: Side): number[] {
  const { worths } = step;
  const theirs = [...markers.keys()].filter((i) => isDealtUnseen(step, markers[i], side));
  const unseen = Array.from({ length: Math.ceil(theirs.length / worths.length) }, () => worths).flat();
  for (const i of theirs) {
    const seen = hidden.includes(i) ? -1 : unseen.indexOf(markers[i].worth ?? 1);
    if (seen >= 0) unseen.splice(seen, 1);
  }
  return unseen.sort((p, q) => p - q);
}

/** The same laid with other worths on the markers that a side cannot see. `worthsFor` is given those that they may have. */
export function withHiddenWorths(
  rules: Rules,
  laid: LaidTable,
  truth: LaidTable,
  side: Side,
  worthsFor: (worths: number[]) => number[],
): LaidTable {
  let { markers } = laid.setup;
  for (const step of rules.setup) {
    if (step.kind !== 'placed' || step.hiddenUntil === 0 || step.worths.length === 0) continue;
    const placed = truth.setup.markers[step.name] ?? [];
    // One that was destroyed face down is still unknown.
    const hidden = [...placed.keys()].filter((i) => {
      const name = `${step.name} ${i + 1}`;
      return isDealtUnseen(step, placed[i], side) && !truth.setup.changes?.[name]?.revealed;
    });
    if (hidden.length === 0) continue;
    const worths = worthsFor(unseenWorths(step, placed, hidden, side));
    const guessed = placed.map((marker, i) =>
      hidden.includes(i) ? { ...marker, worth: worths[hidden.indexOf(i)] } : marker,
    );
    markers = { ...markers, [step.name]: guessed };
  }
  if (markers === laid.setup.markers) return laid;
  const setup = { ...laid.setup, markers };
  return { ...laid, setup, layout: { ...bindLayout(rules, setup), deployment: laid.layout.deployment } };
}

const averaged = (worths: number[]): number[] =>
  worths.map(() => worths.reduce((sum, worth) => sum + worth) / worths.length);

/** The fields that a game may have, each as likely as the next, with hidden worths at their average. The list is the same one until something is revealed. */
export class PossibleTables {
  private tables: readonly LaidTable[] = [];
  private laid?: LaidTable = undefined;
  private round = 0;
  private secrets = 0;

  constructor(
    private readonly rules: Rules,
    private readonly side: Side,
  ) {}

  of(laid: LaidTable, round: number): readonly LaidTable[] {
    if (laid === this.laid && round === this.round) return this.tables;
    const secrets = secretRolls(this.rules, round);
    if (laid !== this.laid || secrets.length !== this.secrets) {
      const masked = withHiddenWorths(this.rules, laid, laid, this.side, averaged);
      this.tables = secrets.length > 0 ? guessesAt(this.rules, masked, secrets) : [masked];
    }
    this.laid = laid;
    this.round = round;
    this.secrets = secrets.length;
    return this.tables;
  }
}
