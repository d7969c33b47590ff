// The tools above the table, and the list and the form under it.

import { withLabels } from '../../../../render/text/field-words.js';
import { capital } from '../../../../render/text/figures.js';
import { pieceIn, type Subject } from '../../drawing/parts.js';
import { addPiece } from '../../drawing/terrain.js';
import { addZone, KINDS, type Kind } from '../../drawing/zones.js';
import { problems, reading } from '../../work/store.js';
import { remarks } from '../editor.js';
import { ReservesForm } from './reserves-form.js';
import { choose, chosen, handles, redrawAndChoose } from './sample.js';
import { ScenarioForm } from './scenario-form.js';
import { SidesForm } from './sides-form.js';
import { TerrainForm } from './terrain-form.js';
import { ZoneForm } from './zone-form.js';

const HINTS: Record<Kind | 'terrain', string> = {
  circle: 'A round zone',
  box: 'An oblong zone',
  polygon: 'A zone with corners to drag',
  marker: 'A point that is held from within some range',
  token: 'Loot, which a unit picks up and carries',
  terrain: 'A wall, a building or another piece that every table has',
};

function add(kind: keyof typeof HINTS): void {
  const { table } = reading.value.rules;
  redrawAndChoose((draft) =>
    kind === 'terrain'
      ? `terrain ${addPiece(draft, table, handles.value)}`
      : `zone ${addZone(draft, kind, table, handles.value)}`,
  );
}

export function Tools() {
  return (
    <fieldset class="tools" disabled={problems.value.length > 0}>
      <span>Add</span>
      {[...KINDS, 'terrain' as const].map((kind) => (
        <button
          key={kind}
          type="button"
          aria-label={kind === 'terrain' ? 'Add terrain' : `Add a ${kind}`}
          title={HINTS[kind]}
          onClick={() => add(kind)}
        >
          <i class={`icon ${kind}`} />
          {capital(kind)}
        </button>
      ))}
    </fieldset>
  );
}

/** What `validate` would warn of, for those who never look at the text. */
function Warnings() {
  const { params } = reading.value.rules;
  const found = remarks.value.flatMap(({ severity, message }) =>
    severity === 'warning' ? withLabels(message, params) : [],
  );
  return (
    <ul class="warnings" aria-label="Warnings">
      {found.map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}

function FormFor({ subject }: { subject: Subject }) {
  const piece = pieceIn(subject);
  if (piece !== undefined) return <TerrainForm index={piece} />;
  if (subject === 'title') return <ScenarioForm />;
  if (subject === 'sides') return <SidesForm />;
  if (subject === 'reserves') return <ReservesForm />;
  return <ZoneForm zone={subject.slice('zone '.length)} />;
}

export function Forms() {
  const { zones = {}, setup = [], terrain = [] } = reading.value.scenario.file;
  const names = [
    ...Object.keys(zones),
    ...setup.flatMap((step) => ('place' in step ? step.place : 'draft' in step ? step.draft : [])),
  ];
  const piece = pieceIn(chosen.value) ?? 0;
  // All the pieces have one chip, since there may be many.
  const pieces =
    terrain.length > 0 ? ([[`terrain ${piece < terrain.length ? piece : 0}`, 'Fixed terrain']] as const) : [];
  const chips: (readonly [Subject, string])[] = [
    ['title', 'Title and ending'],
    ['sides', 'Sides'],
    ['reserves', 'Reserves'],
    ...pieces,
    ...names.map((name) => [`zone ${name}`, name] as const),
  ];
  const [open] = chips.find(([subject]) => subject === chosen.value) ?? [];
  return (
    <fieldset class="forms" disabled={problems.value.length > 0}>
      <div class="row chips">
        {chips.map(([subject, words], k) => (
          <button
            // A zone's chip outlasts its name, so that the press that enters a new name still counts.
            key={k}
            type="button"
            class={subject === `zone ${words}` ? 'zone' : undefined}
            aria-label={subject === `zone ${words}` ? `Edit ${words}` : undefined}
            aria-expanded={open === subject}
            onClick={() => choose(open === subject ? undefined : subject)}
          >
            {words}
          </button>
        ))}
      </div>
      {open && (
        <div class="form">
          <FormFor subject={open} />
        </div>
      )}
      <Warnings />
    </fieldset>
  );
}
