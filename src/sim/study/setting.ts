// One setting of a grid, with the trial that plays it.
import { InputError } from '../../base/input/error.js';
import { message } from '../../base/input/message.js';
import type { Settings } from '../../rules/scenario/params.js';
import type { Arm } from '../plan/plan.js';
import { type Axis, settingsText, withSettings } from './grid.js';
import type { Lab, Trial } from './lab.js';

export interface Setting {
  settings: Settings;
  trial: Trial;
}

export function trialWith(lab: Lab, arm: Arm, settings: Settings, seed?: string): Trial {
  try {
    return lab.trial(withSettings(arm, settings), undefined, seed);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(message`With ${settingsText(settings)}: ${error.wording}`)
      : error;
  }
}

/** Those that cannot be played. If that is all of them, there is nothing to answer. */
export function unplayableAmong<S extends Setting>(all: readonly S[]): S[] {
  const unplayable = all.filter(({ trial }) => trial.unplayable);
  if (unplayable.length < all.length) return unplayable;
  throw new InputError(`No setting can be played. With ${settingsText(all[0].settings)}: ${all[0].trial.unplayable}`);
}

/** How large a change is: for each parameter, how far it moves as a share of what was tried, and 1 for another word. */
export function sizeOfChange(axes: readonly Axis[], from: Trial, settings: Settings): number {
  return axes.reduce((size, { name, values }) => {
    const [before, after] = [from.rules.params.find((param) => param.name === name)?.value, settings[name]];
    if (typeof before !== 'number' || typeof after !== 'number') return size + Number(before !== after);
    const numbers = [before, ...values.filter((value) => typeof value === 'number')];
    return size + Math.abs(after - before) / (Math.max(...numbers) - Math.min(...numbers) || 1);
  }, 0);
}
