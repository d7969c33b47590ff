import { type Key, Stream } from '../../../base/random/stream.js';
import { edgePicker, placesBeforeSides } from '../../../rules/scenario/fixed-terrain.js';
import type { Rules } from '../../../rules/scenario/rules.js';
import { other, type Side } from '../../../rules/scenario/vocabulary.js';
import { EDGE_STREAM } from '../../stage.js';
import type { GameState } from '../../state.js';
import { BY_CHANCE, type Picker } from '../../table/picks.js';
import { type LaidTable, ScenarioSetup } from '../../table/set-up.js';
import { turnTable } from '../../table/terrain.js';
import { type Choice, LEAVE_TO_CHANCE, type Options } from '../question.js';

/** Thrown from the middle of a set-up, at the first choice that has no answer yet. */
class Unanswered {
  constructor(
    readonly side: Side,
    readonly choice: Options,
  ) {}
}

/** A battle's set-up. It is run afresh over the answers so far, so those are all that the state has to hold. */
export class BattleSetup {
  private readonly scenario: ScenarioSetup;
  private readonly stream = new Stream();

  constructor(
    private readonly rules: Rules,
    private readonly key: Key,
  ) {
    this.scenario = new ScenarioSetup(rules, key);
  }

  /** The table made ready, or else the next choice and whose it is. */
  next({ game, first, table, answers }: GameState): LaidTable | { side: Side; choice: Choice } {
    let made = 0;
    const byChance = (): boolean => answers[made] === LEAVE_TO_CHANCE && ++made > 0;
    const answer = (side: Side, choice: Options): number => {
      if (made === answers.length) throw new Unanswered(side, choice);
      return answers[made++] as number;
    };
    const pickerOf = (side: Side): Picker => ({
      turnsTable: (terrain, stream, markers = []) =>
        byChance()
          ? BY_CHANCE.turnsTable(terrain, stream)
          : answer(side, {
              kind: 'edge',
              options: [terrain, turnTable(this.rules.table, terrain)],
              markers: markers.map(({ x, y }) => ({ x, y })),
            }) === 1,
      pickElement(step, eligible, terrain, stream) {
        if (byChance()) return BY_CHANCE.pickElement(step, eligible, terrain, stream);
        const options = eligible.flatMap((piece) => step.tokens.map((token) => ({ piece, token, lot: stream.next() })));
        const { piece, token } = options[answer(side, { kind: 'element', options, terrain })];
        return { ...piece, token: token.name };
      },
      placeMarker(spots, placed, stream, about) {
        if (byChance()) return BY_CHANCE.placeMarker(spots, placed, stream, about);
        const options = spots.map((spot) => ({ spot, lot: stream.next() }));
        return spots[answer(side, { kind: 'marker', options, placed, ...about })];
      },
    });
    const pickers = [pickerOf(0), pickerOf(1)] as const;
    try {
      const picker = !placesBeforeSides(this.rules) && edgePicker(this.rules);
      const turns =
        picker &&
        pickers[picker === 'first' ? first : other(first)].turnsTable(
          table,
          this.stream.open(this.key, game, EDGE_STREAM),
        );
      return this.scenario.setUp(game, first, turns ? turnTable(this.rules.table, table) : table, pickers);
    } catch (thrown) {
      if (!(thrown instanceof Unanswered)) throw thrown;
      const { side, choice } = thrown;
      const frame = this.scenario.expectedFrames(game, first, choice.kind !== 'edge')[side];
      return { side, choice: { ...choice, frame } };
    }
  }
}
