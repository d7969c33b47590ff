import { blamed, faultyPart, problems, work } from '../work/store.js';
import { view } from '../work/view.js';
import { Pin } from './kept/baseline.js';

/** In place of the table, the figures and the studies, for a scenario of which nothing could be read. */
export function Unreadable() {
  const designing = view.value === 'Draw';
  const toDesign = (): void => {
    view.value = 'Draw';
  };
  return (
    <section class={designing ? 'table' : 'view'} aria-label="Nothing to show">
      <h2>{work.value.scenario.name} cannot be played yet</h2>
      <p>{blamed.value} has a problem. There is no table, and there are no figures, until it is mended.</p>
      <p class="fault">{problems.value[0]}</p>
      {faultyPart.value === 'baseline' && <Pin />}
      {!designing && !faultyPart.value && (
        <button type="button" onClick={toDesign}>
          Go to the text
        </button>
      )}
    </section>
  );
}
