// The pinned baseline: what it is, how the work differs from it, and the way back to it.
import type { Source } from '../../../../base/input/text.js';
import { possessive } from '../../../../render/text/agreement.js';
import { paramLabel, valueWords } from '../../../../render/text/names.js';
import { sideName } from '../../../../render/text/side-name.js';
import { BOTH, type Side } from '../../../../rules/scenario/vocabulary.js';
import { rulesOf } from '../../../../sim/plan/plan.js';
import { restoreBaseline } from '../../work/opening.js';
import type { Reading } from '../../work/reading.js';
import { attempt, faultyPart, problems, reading, work } from '../../work/store.js';
import { baselineOf, type Players, playersOf, type Work } from '../../work/work.js';
import { usualArmy } from '../players.js';
import { Thumbnail } from './thumbnail.js';

export function Pin() {
  const now = work.value;
  return (
    <div class="row">
      <button
        type="button"
        disabled={problems.value.length > 0 && faultyPart.value !== 'baseline'}
        onClick={() => attempt(() => ({ baseline: now.scenario, pinned: playersOf(now), pinnedHere: true }))}
      >
        {now.baseline ? 'Pin again' : 'Pin as baseline'}
      </button>
      {now.baseline && (
        <button
          type="button"
          onClick={() => attempt(() => ({ baseline: undefined, pinned: undefined, pinnedHere: undefined }))}
        >
          Unpin
        </button>
      )}
    </div>
  );
}

/** Each choice under Who plays, as its label, its words and, for a file, its text. */
function choicesOf({ bots, army, armyB, terrain, layout }: Players, model: Work['model'], now: Reading): string[][] {
  const whose = (side: Side): string => possessive(sideName(now.rules, side));
  const sheet = (given: string | Source | undefined, usual: string): string[] =>
    typeof given === 'object' ? [given.name, given.text] : [given ?? usual];
  return [
    ...(model === 'battle' ? BOTH.map((side) => [`${whose(side)} bot`, bots[side]]) : []),
    ...BOTH.map((side) => [`${whose(side)} army`, ...sheet([army, armyB][side], usualArmy(now, side, army))]),
    ['terrain', ...sheet(layout ?? terrain, "the game's")],
  ];
}

function changesSince(earlier: Work, present: Reading): string[] {
  const { work: now, rules, scenario, baseline } = present;
  const { job } = present.invocation;
  const [before, after] = [earlier, now].map((one) => choicesOf(one, now.model, present));
  const players = before.flatMap(([label, words, text], k) => {
    if (words !== after[k][1]) return `${label}: ${words} → ${after[k][1]}`;
    return text === after[k][2] ? [] : `${label}: a newer ${words}`;
  });
  if (baseline?.file.id !== scenario.file.id) return [`the scenario: now ${rules.name}`, ...players];
  const { params } = rulesOf(job, job.arms[0]);
  const settings = params.flatMap((old) => {
    const { value = old.value } = rules.params.find(({ name }) => name === old.name) ?? {};
    return value === old.value ? [] : `${paramLabel(old)}: ${valueWords(old, old.value)} → ${valueWords(old, value)}`;
  });
  const [ours, theirs] = [scenario, baseline].map(({ file }) => JSON.stringify({ ...file, params: null }));
  return [...settings, ...(ours === theirs ? [] : ['its zones or other rules']), ...players];
}

export function Baseline() {
  const now = reading.value;
  const earlier = baselineOf(now.work);
  if (!earlier || !work.value.baseline) return null;
  const { job } = now.invocation;
  const rules = rulesOf(job, job.arms[0]);
  const changes = changesSince(earlier, now);
  const untouched = changes.length === 0 && earlier.scenario.text === work.value.scenario.text;
  return (
    <section class="baseline" aria-label="Baseline">
      <div class="heading">
        <h3>Baseline: {rules.name}</h3>
        <button type="button" disabled={untouched} onClick={restoreBaseline}>
          Restore it
        </button>
      </div>
      <p class="aside">{changes.length === 0 ? 'Nothing in play has changed since.' : 'Changed since:'}</p>
      <ul>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <details>
        <summary>See it</summary>
        <Thumbnail rules={rules} seed={earlier.seed} />
        <ul>
          {choicesOf(earlier, earlier.model, now).map(([label, words]) => (
            <li key={label}>
              {label}: {words}
            </li>
          ))}
        </ul>
        <pre>{earlier.scenario.text}</pre>
      </details>
    </section>
  );
}
