// What a report says of games that were drawn again, and of settings that could not be played.
import { redrawnIn } from '../../sim/stats/tally.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { plural } from './figures.js';
import { settingsWords } from './names.js';

const count = (games: number): string => games.toLocaleString('en-US');

function nameOf(trial: Trial): string {
  const styles = [...new Set(trial.arm.armies.flatMap(({ style }) => style ?? []))].join(' and ');
  const details = [settingsWords(trial), styles && `${styles} armies`].filter(Boolean).join(', ');
  return details ? `${trial.rules.name} with ${details}` : trial.rules.name;
}

export function redrawNotes(lab: Lab): string[] {
  // A variant's games are drawn again with its base's, so the pair counts once.
  const bases = new Set([...lab.trials].map(({ base }) => base));
  const trials = [...lab.trials].filter((trial) => trial.games > 0 && !trial.unplayable && !bases.has(trial));
  const redrawn = trials.reduce((sum, { tally }) => sum + redrawnIn(tally), 0);
  if (redrawn === 0) return [];
  const all = trials.reduce((sum, { games }) => sum + games, 0);
  const share = ({ tally, games }: Trial): number => redrawnIn(tally) / games;
  const worst = trials.reduce((p, q) => (share(q) > share(p) ? q : p));
  return [
    `${count(redrawn)} of ${plural(all, 'game')} had to be drawn again, since the armies or the terrain did not fit. ` +
      (worst.base ? 'Both versions were drawn again together, so they still meet the same armies and tables. ' : '') +
      (trials.length > 1
        ? `Most often: ${nameOf(worst)}, ${count(redrawnIn(worst.tally))} of ${count(worst.games)}. `
        : '') +
      'The figures are for armies and tables that fit' +
      (!worst.base && trials.some((one) => one !== worst && one.rules.id === worst.rules.id)
        ? ', so in those games the settings do not meet the same ones.'
        : '.'),
  ];
}

const MOST_NAMED = 12;

/** Names what a study left out, with the reason for the first of them. */
export function unplayableText(left: readonly { name: string; trial: Trial }[]): string[] {
  if (left.length === 0) return [];
  const names = left.slice(0, MOST_NAMED).map(({ name }) => name);
  if (left.length > MOST_NAMED) names.push(`${count(left.length - MOST_NAMED)} more`);
  const first = left.length > 1 ? `With ${names[0]}: ` : '';
  return [`Unplayable, and left out: ${names.join('; ')}. ${first}${left[0].trial.unplayable}`];
}
