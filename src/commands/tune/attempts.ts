// The settings that a search has played, each with its games.
import { InputError } from '../../base/input/error.js';
import { remembered } from '../../base/remembered.js';
import type { Settings } from '../../rules/scenario/params.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import type { Setting } from '../../sim/study/setting.js';
import { armWith, type Lever, movedBy } from './levers.js';

export class Attempts {
  /** By `keyOf`. A setting that makes no scenario has no trial. */
  private readonly trials = new Map<string, { settings: Settings; trial?: Trial }>();
  /** Those that were played again, on games that played no part in choosing them. */
  private readonly fresh: Setting[] = [];

  /** `own` is the scenario as it stands. */
  constructor(
    private readonly lab: Lab,
    readonly own: Trial,
    readonly levers: readonly Lever[],
  ) {}

  /** Empty for no change. */
  keyOf(settings: Settings): string {
    return movedBy(this.levers, settings)
      .map(({ name }) => `${name}=${settings[name]}`)
      .join(' ');
  }

  private newTrial(settings: Settings, seed: string, sketched?: true): Trial {
    const { job } = this.lab;
    const trial = this.lab.trial(
      { ...armWith(job.arms[0], this.levers, settings), sketched },
      undefined,
      `${job.seed} ${seed}`,
    );
    trial.optional = true;
    return trial;
  }

  /** Each has dice of its own, so that the curve can take their errors to be independent. */
  trialOf(settings: Settings): Trial | undefined {
    const key = this.keyOf(settings);
    return remembered(this.trials, key, () => {
      try {
        return { settings, trial: key ? this.newTrial(settings, key) : this.own };
      } catch (error) {
        // Some combinations make no scenario, such as an inner circle wider than its outer one.
        if (error instanceof InputError) return { settings };
        throw error;
      }
    }).trial;
  }

  afresh(settings: Settings): Setting {
    const one = { settings, trial: this.newTrial(settings, String(this.fresh.length + 1), true) };
    this.fresh.push(one);
    return one;
  }

  async play(settings: Settings, games: number): Promise<void> {
    const trial = this.trialOf(settings);
    if (trial) await this.lab.play([trial], Math.min(games, this.lab.job.games));
  }

  gamesOf(settings: Settings): number {
    return this.trials.get(this.keyOf(settings))?.trial?.games ?? 0;
  }

  freshOf(settings: Settings): Trial[] {
    return this.fresh.filter((one) => this.keyOf(one.settings) === this.keyOf(settings)).map(({ trial }) => trial);
  }

  /** As far as is known. */
  canPlay(settings: Settings): boolean {
    const known = this.trials.get(this.keyOf(settings));
    return !known || (known.trial !== undefined && !known.trial.unplayable);
  }

  /** The search's own trials. */
  get searched(): Setting[] {
    return [...this.trials.values()].flatMap(({ settings, trial }) => (trial ? { settings, trial } : []));
  }

  /** Every trial that has games to go by. */
  get played(): Setting[] {
    return [...this.searched, ...this.fresh].filter(({ trial }) => trial.games > 0 && !trial.unplayable);
  }
}
