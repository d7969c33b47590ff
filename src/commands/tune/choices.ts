// The settings that a search may choose from, and those that it first plays to learn what each lever does.
import { sum } from 'simple-statistics';
import type { Stream } from '../../base/random/stream.js';
import type { ParamValue, Settings } from '../../rules/scenario/params.js';
import type { Place } from '../../sim/stats/curve.js';
import { type Lever, movedBy } from './levers.js';

/** A screen plays so many settings for each parameter that is varied, up to a limit, and so many for a house rule. */
const SCREENED = { each: 12, most: 36, house: 48 };
/** In a screen, a house rule's levers are moved this many at a time on average, or else half of them. */
const MOVED_AT_ONCE = 5;

const isScale = ({ now, values }: Lever): boolean => [now, ...values].every((value) => typeof value === 'number');

/** How far a value is from today's, as a share of the lever's range. */
function offsetOf({ now, values }: Lever, value: ParamValue): number {
  const all = [now, ...values] as number[];
  return (Number(value) - Number(now)) / (Math.max(...all) - Math.min(...all) || 1);
}

const distanceOf = (lever: Lever, value: ParamValue): number => (isScale(lever) ? Math.abs(offsetOf(lever, value)) : 1);

export function placeOf(levers: readonly Lever[], settings: Settings): Place {
  return levers.map((lever) => {
    const value = settings[lever.name] ?? lever.now;
    return isScale(lever) ? offsetOf(lever, value) : String(value);
  });
}

/** No change, and then every change of one lever and of two. One is less to remember than two, however far it goes. */
export function houseRules(levers: readonly Lever[]): Settings[] {
  const changes = levers.map(({ name, values }) => values.map((value): Settings => ({ [name]: value })));
  const pairs = changes.flatMap((ones, k) =>
    ones.flatMap((one) =>
      changes
        .slice(k + 1)
        .flat()
        .map((another) => ({ ...one, ...another })),
    ),
  );
  // A swap is as easy to remember as a middling step.
  const sizeOf = (settings: Settings): number =>
    sum(movedBy(levers, settings).map((lever) => (isScale(lever) ? distanceOf(lever, settings[lever.name]) : 0.3)));
  const bySize = (all: Settings[]): Settings[] =>
    all
      .map((settings) => ({ settings, size: sizeOf(settings) }))
      .sort((p, q) => p.size - q.size)
      .map(({ settings }) => settings);
  return [{}, ...bySize(changes.flat()), ...bySize(pairs)];
}

/** Each lever is moved in its share of the settings, at random and apart from the others. Long steps show more, so they are favoured. */
export function houseScreen(levers: readonly Lever[], stream: Stream): Settings[] {
  const screen = Array.from({ length: SCREENED.house }, (): Record<string, ParamValue> => ({}));
  const moves = Math.ceil(screen.length * Math.min(0.5, MOVED_AT_ONCE / levers.length));
  for (const lever of levers) {
    const weights = lever.values.map((value) => distanceOf(lever, value));
    for (const settings of stream.shuffle([...screen]).slice(0, moves))
      settings[lever.name] = lever.values[stream.weighted(weights)];
  }
  return screen;
}

/** One from each stretch of a grid. */
export function gridScreen(grid: readonly Settings[], axes: number, stream: Stream): Settings[] {
  const count = Math.min(grid.length, SCREENED.each * axes, SCREENED.most);
  const startOf = (k: number): number => Math.floor((k * grid.length) / count);
  return Array.from({ length: count }, (_, k) => grid[startOf(k) + stream.below(startOf(k + 1) - startOf(k))]);
}
