// A grid's settings, as a sentence names them.
import { listed } from '../../base/input/error.js';
import type { Param } from '../../rules/scenario/params.js';
import { settingsText } from '../../sim/study/grid.js';
import type { Trial } from '../../sim/study/lab.js';
import type { Setting } from '../../sim/study/setting.js';
import { settingWords } from './names.js';
import { unplayableText } from './redraws.js';

export const paramOf = ({ rules }: Trial, name: string): Param =>
  rules.params.find((one) => one.name === name) as Param;

/** `inner 3" and inner VP 2`. */
export function wordsFor({ trial, settings }: Setting): string {
  return listed(
    Object.keys(settings).map((name) => settingWords(paramOf(trial, name))),
    'and',
  );
}

export function wordsForSome(settings: readonly Setting[], most = 6): string {
  const more = settings.length > most ? [`${settings.length - most} more`] : [];
  return [...settings.slice(0, most).map(wordsFor), ...more].join('; ');
}

export function unplayableWords(unplayable: readonly Setting[]): string[] {
  return unplayableText(unplayable.map((one) => ({ name: wordsFor(one), trial: one.trial })));
}

export function leftOutText(unplayable: readonly Setting[]): string[] {
  return unplayableText(unplayable.map(({ settings, trial }) => ({ name: settingsText(settings), trial })));
}
