// From the first choice to the first turn, and the choices about markers that come up later.
import { NOBODY, other, type Side } from '../../../rules/scenario/vocabulary.js';
import { BattleLog } from '../../record/battle-log.js';
import type { Battle } from '../battle.js';
import { type MarkerOption, optionsOf } from '../marker-offers.js';
import type { Asking, Place } from '../question.js';
import { deploy, nextToDeploy } from '../set-up/deployment.js';
import { standObjects } from '../set-up/objects.js';
import { type Steps, task } from './step.js';

export function setUpSteps(battle: Battle): Steps {
  const { field, state, rules } = battle;
  const { position, score } = state;

  function start(): void {
    const { recorder } = field;
    recorder?.start(state.laid.setup, state.profiles, state.heldBy);
    field.log = recorder && new BattleLog(recorder);
    for (const site of score.layout.sites) {
      const { by } = site.state;
      if (site.token?.given && by !== NOBODY) score.offers.push({ side: by, does: 'give', site: site.name });
    }
    field.next(task('markers'), ...rules.battle.steps.start.map((step) => task(step)));
  }

  function settleOffer(option?: MarkerOption): void {
    if (option?.change) field.change(option.site, option.change);
    const settled = score.offers.shift();
    const [next] = score.offers;
    // A moment tells of one change to a marker, and two awards may each make one.
    if (!next || next.award !== settled?.award) field.log?.close();
    if (next) field.next(task('markers'));
    else field.scorer.endIfWon();
  }

  return {
    'set-up': {
      ask() {
        const next = battle.setup.next(state);
        if ('choice' in next) return { kind: 'choice', ...next };
        battle.lay(next);
        for (let piece = 0; piece < position.count; piece++) position.holdInReserve(piece);
        standObjects(field);
        // Going first alternates game by game, and this every two games, so that each pairing comes up as often.
        const known = rules.deploysFirst === 'second' ? other(state.first) : state.first;
        state.deploysFirst = battle.hiddenOrder.swap(next) ? (((state.game >> 1) & 1) as Side) : known;
        field.next(task('hold-back'), task('open-deployment'));
        return undefined;
      },
      // The set-up is run afresh over the stored answers.
      answer: () => field.next(task('set-up')),
    },

    'open-deployment': {
      play: () => (nextToDeploy(state, state.deploysFirst) ? field.next(task('deploy')) : start()),
    },

    deploy: {
      ask: () => ({ kind: 'deploy', side: state.side, pieces: state.waiting }),
      answer(place: Place) {
        const more = deploy(field, place, battle.ruleset.movement);
        field.recorder?.deploy(place.piece);
        if (more) field.next(task('deploy'));
        else start();
      },
    },

    markers: {
      ask() {
        const [offer] = score.offers;
        if (!offer) {
          field.scorer.endIfWon();
          return undefined;
        }
        const options = optionsOf(field, offer);
        if (options.length > 1) return { kind: 'marker', side: offer.side, options };
        settleOffer(options[0]);
        return undefined;
      },
      answer: (index: number, { options }: Asking<'marker'>) => settleOffer(options[index]),
    },
  };
}
