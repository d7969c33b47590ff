import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod';
import { RecordScorer } from '../../../game/record/judge.js';
import { replayOf } from '../../../render/html/replay.js';
import { Sketch } from '../../../sim/play/sketch.js';
import { remembered } from '../kept/remembered.js';
import { current } from '../play/live.js';
import { traceOf } from '../play/workers.js';
import { complain } from '../work/notice.js';
import { messageOf } from '../work/reading.js';
import { blamed, entry, problems, reading } from '../work/store.js';
import { wholeNumber } from '../work/whole-number.js';
import { Box, Field, Markup } from './controls.js';

const LAST_GAME = 2_000_000_000;
const gameNumber = remembered('game', z.int().min(0).max(LAST_GAME), 0);

function goToGame(text: string): boolean {
  try {
    gameNumber.value = wholeNumber('Game', text, 0, LAST_GAME);
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

function showTypical(): void {
  const trial = current.value?.trial;
  if (trial)
    gameNumber.value = new Sketch(trial.rules, trial.tally.sketch).typicalGame(
      trial.estimate('spread_p50')?.value ?? 0,
    );
}

export function ReplayView() {
  const { rules, invocation, key } = reading.value;
  const game = gameNumber.value;
  const wanted = game + key;
  const [played, setReplay] = useState<{ title: string; markup: string; fault?: string; of: string; entry: string }>();
  const replay = played && (played.of === wanted || played.entry === entry.value) ? played : undefined;
  useEffect(() => {
    const controller = new AbortController();
    const { signal: unwanted } = controller;
    traceOf({ ...invocation.job, arms: invocation.job.arms.slice(-1) }, game, unwanted)
      .then((trace) => replayOf(new RecordScorer(rules, { format: 1, scenario: rules.id, game, ...trace })))
      .catch((error) => ({ title: `Game ${game}`, markup: '', fault: messageOf(error) }))
      .then((made) => unwanted.aborted || setReplay({ ...made, of: wanted, entry: entry.peek() }));
    return () => controller.abort();
  }, [wanted]);
  return (
    <section class="view" aria-label="Replay">
      <div class="heading">
        <h2>{replay?.title ?? 'Playing the game…'}</h2>
        <div class="row game-number">
          <Field label="Game">{(id) => <Box id={id} value={String(game)} onEnter={goToGame} />}</Field>
          <button type="button" aria-disabled={game === 0} onClick={() => game > 0 && gameNumber.value--}>
            Previous game
          </button>
          <button type="button" onClick={() => game < LAST_GAME && gameNumber.value++}>
            Next game
          </button>
          <button type="button" disabled={!current.value} onClick={showTypical}>
            A typical game
          </button>
        </div>
      </div>
      {replay?.of === wanted && replay.fault && <p class="fault">{replay.fault}</p>}
      {problems.value.length > 0 && (
        <p class="notice">
          {blamed.value} has a problem, so this game is of the scenario as it last stood. {problems.value[0]}
        </p>
      )}
      {replay && <Markup class={replay.of === wanted ? 'fresh' : 'stale'} html={replay.markup} />}
    </section>
  );
}
