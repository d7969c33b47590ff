import { SingleBar } from 'cli-progress';
import { duration, thousands } from '../../render/text/figures.js';
import type { Clock, Output } from './terminal.js';

export interface Progress {
  update(played: number, games: number): void;
  stop(): void;
}

/** Often enough to show that a run is alive, and seldom enough that an hour's log stays short. */
const LINE_MILLISECONDS = 30_000;

/** Gives the time left, once there is a pace to go by. */
function timeLeft(clock: Clock): (played: number, games: number) => string {
  // The pace is taken from the first batch back, so that start-up does not count towards it.
  let since: { time: number; played: number } | undefined;
  return (played, games) => {
    const time = clock.now();
    if (played > 0) since ??= { time, played };
    if (!since || played <= since.played || played >= games) return '';
    return `${duration(((time - since.time) * (games - played)) / (played - since.played) / 1000)} left`;
  };
}

function bar(stream: Output, clock: Clock): Progress {
  const drawn = new SingleBar({
    stream,
    format: '{bar} {percentage}%  {played} games  {left}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
  });
  const left = timeLeft(clock);
  return {
    update(played, games) {
      const payload = { played: `${thousands(played)} of ${thousands(games)}`, left: left(played, games) };
      // A study that stops by itself learns as it goes how many games it needs.
      if (!drawn.isActive) drawn.start(games, played, payload);
      drawn.setTotal(games);
      drawn.update(played, payload);
    },
    stop: () => drawn.stop(),
  };
}

function lines(stream: Output, clock: Clock): Progress {
  const left = timeLeft(clock);
  let last = clock.now();
  return {
    update(played, games) {
      const remaining = left(played, games);
      if (clock.now() - last < LINE_MILLISECONDS) return;
      last = clock.now();
      stream.write(`Played ${thousands(played)} of ${thousands(games)} games${remaining && `, about ${remaining}`}.\n`);
    },
    stop() {},
  };
}

/** A bar on a terminal, and in a log or a pipe a line now and then. */
export function progressOn(stream: Output, clock: Clock = performance): Progress {
  return (stream.isTTY ? bar : lines)(stream, clock);
}
