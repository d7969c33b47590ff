// The tools above the table, and the list and the form under it.
import { listed } from '../../../../base/input/error.js';
import { capital } from '../../../../render/text/figures.js';
import { zonesPaidBy } from '../../drawing/scoring.js';
import { addZone, KINDS, type Kind } from '../../drawing/zones.js';
import { problems, reading } from '../../work/store.js';
import { remarks } from '../editor.js';
import { choose, chosen, handles, redraw, WHOLE_SCENARIO } from './sample.js';
import { ScenarioForm } from './scenario-form.js';
import { ZoneForm } from './zone-form.js';

const HINTS: Record<Kind, string> = {
  circle: 'A round zone',
  box: 'An oblong zone',
  polygon: 'A zone with corners to drag',
  marker: 'A point that is held from within some range',
  token: 'Loot, which a unit picks up and carries',
};

export function Tools() {
  return (
    <fieldset class="tools" disabled={problems.value.length > 0}>
      <span>Add</span>
      {KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-label={`Add a ${kind}`}
          title={HINTS[kind]}
          onClick={() => redraw((draft) => addZone(draft, kind, reading.value.rules.table, handles.value))}
        >
          <i class={`icon ${kind}`} />
          {capital(kind)}
        </button>
      ))}
    </fieldset>
  );
}

/** What `validate` would warn of in a zone or its scoring, for those who never look at the text. */
function Warnings() {
  const { scoring } = reading.value.scenario.file;
  const found = remarks.value.flatMap(({ severity, message }) => {
    if (severity !== 'warning') return [];
    const [, zone, said] =
      /^zones\.(.+): ((?:this|part|no|the) .*)/.exec(message.replace(': this has', '. It has')) ?? [];
    if (said) return `${zone}: ${said}`;
    const [, index, idle] = /^scoring\[(\d+)\]: (".*" is always 0.*)/.exec(message) ?? [];
    return idle
      ? `${listed(zonesPaidBy(reading.value.scenario.file, scoring[Number(index) - 1]), 'and') || 'Scoring'}: ${idle}`
      : [];
  });
  return (
    <ul class="warnings" aria-label="Warnings">
      {found.map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}

export function Forms() {
  const { zones = {}, setup = [] } = reading.value.scenario.file;
  const names = [
    ...Object.keys(zones),
    ...setup.flatMap((step) => ('place' in step ? step.place : 'draft' in step ? step.draft : [])),
  ];
  const zone = chosen.value;
  const isZone = zone !== undefined && names.includes(zone);
  return (
    <fieldset class="forms" disabled={problems.value.length > 0}>
      <div class="row chips">
        {[WHOLE_SCENARIO, ...names].map((name) => (
          <button
            key={name}
            type="button"
            aria-label={name ? `Edit ${name}` : undefined}
            aria-expanded={zone === name}
            onClick={() => choose(zone === name ? undefined : name)}
          >
            {name || 'Title and ending'}
          </button>
        ))}
      </div>
      {(isZone || zone === WHOLE_SCENARIO) && (
        <div class="form">{isZone ? <ZoneForm zone={zone} /> : <ScenarioForm />}</div>
      )}
      <Warnings />
    </fieldset>
  );
}
