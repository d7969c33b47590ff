// The chosen zone's name, place and size, and what can be done with it.
import { InputError, listed, own, quote } from '../../../../base/input/error.js';
import { parseNumber, trimmed } from '../../../../base/input/quantity.js';
import { parseDice } from '../../../../base/random/dice.js';
import { linkedTo, unlinkZone } from '../../drawing/links.js';
import { setCarrier } from '../../drawing/loot.js';
import { renameZone } from '../../drawing/names.js';
import type { Axis } from '../../drawing/parts.js';
import {
  burdenIn,
  deleteZone,
  mirrorZone,
  PLACINGS,
  type PlaceStep,
  placeStep,
  setGap,
  setPlacing,
} from '../../drawing/zones.js';
import { reading } from '../../work/store.js';
import { Choice } from '../controls.js';
import { AS_WRITTEN, Entry, inchesIn, Measurements, SideChoice, shown, Tick } from './fields.js';
import { bodyOf, choose, handles, redraw, redrawAndChoose } from './sample.js';
import { AddScoring, ScoringForm } from './scoring-form.js';

const MIRRORS: [string, Axis[]][] = [
  ['left to right', ['x']],
  ['to the other half', ['y']],
  ['through the centre', ['x', 'y']],
];
const GAPS = [
  ['apart', 'Gap between'],
  ['edge_gap', 'Gap from edge'],
] as const;
const PLACING_WORDS = {
  fixed: 'On this spot',
  anywhere: 'By the players, anywhere',
  line: 'By the players, on the centre line',
  enemy: 'By the players, in the enemy half',
};

function Scale({ zone }: { zone: string }) {
  const scale = handles.value.find(({ subject, corner }) => subject === `zone ${zone}` && corner)?.motions[0].scale;
  if (!scale) return null;
  const enter = (text: string): boolean =>
    redraw((draft) => draft.setDefault(scale.name, Number.isNaN(parseNumber(text)) ? text : parseNumber(text)));
  return <Entry label="Scale" value={trimmed(scale.value)} onEnter={enter} />;
}

function Placing({ zone, step }: { zone: string; step?: PlaceStep }) {
  const known = Object.entries(PLACINGS).find(([, area]) => JSON.stringify(area) === JSON.stringify(step?.area))?.[0];
  const value = step ? (known ?? '') : 'fixed';
  const pick = (picked: string): unknown =>
    picked &&
    redraw((draft) =>
      setPlacing(
        draft,
        zone,
        picked === 'fixed' ? undefined : (picked as keyof typeof PLACINGS),
        reading.value.rules.table,
        handles.value,
      ),
    );
  const setCount = (text: string): boolean =>
    redraw((draft) => {
      const count = parseDice(text) ? text : parseNumber(text);
      if (Number.isNaN(count))
        throw new InputError(`How many: found ${quote(text)}, expected a number, or dice such as d3+2.`);
      (placeStep(draft.file, zone) as PlaceStep).count = draft.figure(zone, 'count', step?.count, count);
    });
  return (
    <>
      <Choice
        label="Placed"
        value={value}
        options={[...(value ? [] : [AS_WRITTEN]), ...Object.entries(PLACING_WORDS)]}
        onPick={pick}
      />
      {step && <Entry label="How many" value={shown(step.count ?? 0)} onEnter={setCount} />}
      {step &&
        GAPS.map(([key, label]) => (
          <Entry
            key={key}
            label={label}
            value={shown(step[key] ?? 0)}
            onEnter={(text) => redraw((draft) => setGap(draft, zone, key, inchesIn(label, text || '0')))}
          />
        ))}
    </>
  );
}

function Carrying({ zone }: { zone: string }) {
  const { file, system } = reading.value.scenario;
  const token = own(file.tokens, zone);
  if (!token) return null;
  const burden = token.carrier_has ?? burdenIn(system);
  const tick = (on: boolean): boolean =>
    redraw((draft) => Object.assign(own(draft.file.tokens, zone) ?? {}, { carrier_has: on ? burden : undefined }));
  return (
    <>
      <SideChoice
        label="Who may carry it"
        value={token.only}
        neither="Either side"
        lead="only "
        onPick={(side) => redraw((draft) => setCarrier(draft, zone, side))}
      />
      {burden && <Tick label={`Its carrier is ${burden}`} checked={token.carrier_has !== undefined} onTick={tick} />}
    </>
  );
}

export function ZoneForm({ zone }: { zone: string }) {
  const { scenario, rules } = reading.value;
  const [entry, step] = [own(scenario.file.zones, zone), placeStep(scenario.file, zone)];
  const body = entry || step?.at?.length === 1 ? bodyOf(`zone ${zone}`) : undefined;
  const linked = linkedTo(scenario, zone);
  const rename = (name: string): void =>
    redrawAndChoose((draft) => {
      renameZone(draft, zone, name);
      return `zone ${name}`;
    });
  return (
    <>
      <div class="fields">
        <div class="name">
          <Entry label="Name" value={zone} onEnter={rename} />
        </div>
        {body && <Measurements body={body} />}
        {body && <Scale zone={zone} />}
        {((entry?.marker && !entry.seen_from) || (step && !step.at)) && <Placing zone={zone} step={step} />}
        <Carrying zone={zone} />
        <button type="button" class="fault" onClick={() => redraw((draft) => deleteZone(draft, zone)) && choose()}>
          Delete
        </button>
      </div>
      <ScoringForm zone={zone} />
      {linked.length > 0 && (
        <p class="aside">
          It shares figures with {listed(linked, 'and')}.{' '}
          <button type="button" class="link" onClick={() => redraw((draft) => unlinkZone(draft, zone))}>
            Give it its own
          </button>
        </p>
      )}
      <div class="row actions">
        {entry && body && <span>Mirror</span>}
        {entry &&
          body &&
          MIRRORS.map(([way, axes]) => (
            <button
              key={way}
              type="button"
              aria-label={`Mirror ${way}`}
              onClick={() =>
                redrawAndChoose((draft) => `zone ${mirrorZone(draft, body, axes, rules.table, handles.value)}`)
              }
            >
              {way}
            </button>
          ))}
        <AddScoring zone={zone} />
      </div>
    </>
  );
}
