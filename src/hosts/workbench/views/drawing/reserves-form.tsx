// Who is held in reserve, when they arrive and where.
import { InputError, quote } from '../../../../base/input/error.js';
import { parseNumber, trimmed } from '../../../../base/input/quantity.js';
import { wholesFrom } from '../../../../rules/scenario/compile/scopes.js';
import { fixedValue } from '../../../../rules/scenario/expression.js';
import { ARRIVAL_DIE, type Reserves } from '../../../../rules/scenario/reserves.js';
import type { ReservesEntry } from '../../../../rules/scenario/reserves-schema.js';
import {
  addReserves,
  ENTRANCE_WORDS,
  entrancesOf,
  removeReserves,
  setArrival,
  setEntrances,
  setReservesSide,
  setShare,
} from '../../drawing/reserves.js';
import { areasIn } from '../../drawing/zones.js';
import { reading } from '../../work/store.js';
import { Choice } from '../controls.js';
import { AS_WRITTEN, Entry, roundIn, SideChoice, shown, Tick } from './fields.js';
import { redraw } from './sample.js';

const PLACE_WORDS = {
  own: 'Own edge',
  left: 'Left edge',
  right: 'Right edge',
  enemy: 'Enemy edge',
  anywhere: 'Anywhere',
};
const ROLLS = wholesFrom(2, ARRIVAL_DIE).map((roll) => [String(roll), `${roll}+`] as const);

interface Props {
  index: number;
  entry: ReservesEntry;
  compiled: Reserves;
}

function shareIn(label: string, text: string): number {
  const percent = parseNumber(text.replace(/%$/, ''));
  // Below 1 it was surely meant as a fraction.
  if (percent === 0 || (percent >= 1 && percent <= 100)) return Number(trimmed(percent / 100, 6));
  throw new InputError(`${label}: found ${quote(text)}, expected a percentage from 1 to 100, such as 30.`);
}

function Arrival({ index, entry, compiled }: Props) {
  const set = (key: 'from_round' | 'roll' | 'by_round', read: () => number | undefined): boolean =>
    redraw((draft) => setArrival(draft, index, key, read()));
  const first = fixedValue(compiled.fromRound);
  const roll = entry.roll === undefined ? 'none' : shown(entry.roll);
  const rolls = [['none', 'No roll'] as const, ...ROLLS];
  const isListed = rolls.some(([one]) => one === roll);
  return (
    <>
      <Entry
        label="From round"
        value={shown(first ?? entry.from_round ?? 0)}
        onEnter={(text) => set('from_round', () => roundIn('From round', text))}
      />
      <Choice
        label="Roll to arrive"
        value={isListed ? roll : ''}
        options={isListed ? rolls : [AS_WRITTEN, ...rolls]}
        onPick={(picked) => picked && set('roll', () => Number(picked) || undefined)}
      />
      {entry.roll !== undefined && (
        <Entry
          label="Latest round"
          value={entry.by_round === undefined ? '' : shown(entry.by_round)}
          onEnter={(text) =>
            set('by_round', () => (text ? roundIn('Latest round', text, (first ?? 0) + 1) : undefined))
          }
        />
      )}
    </>
  );
}

function Entrances({ index, compiled }: Props) {
  const zones = areasIn(reading.value.scenario.file).filter((name) => !ENTRANCE_WORDS.includes(name));
  const places = [...Object.entries(PLACE_WORDS), ...zones.map((name) => [name, `In ${name}`])];
  const used = entrancesOf(compiled);
  const tick = (place: string, on: boolean): boolean =>
    redraw((draft) => setEntrances(draft, index, on ? [...used, place] : used.filter((one) => one !== place)));
  return (
    <fieldset class="tick-row">
      <legend>Where they enter</legend>
      {places.map(([place, words]) => (
        <Tick key={place} label={words} checked={used.includes(place)} onTick={(on) => tick(place, on)} />
      ))}
    </fieldset>
  );
}

function EntryFields(props: Props) {
  const { index, entry, compiled } = props;
  const label = '% held back';
  return (
    <fieldset class="reserves" aria-label={`Reserves ${index + 1}`}>
      <div class="fields">
        <SideChoice
          label="Whose"
          value={entry.side}
          neither="Both sides"
          onPick={(side) => redraw((draft) => setReservesSide(draft, index, side))}
        />
        <Entry
          label={label}
          value={trimmed(100 * compiled.share)}
          onEnter={(text) => redraw((draft) => setShare(draft, index, shareIn(label, text)))}
        />
        <Arrival {...props} />
        <Entrances {...props} />
      </div>
      <div class="row">
        {(entry.units ?? entry.roles ?? entry.having ?? entry.except) && (
          <span class="aside">It is a share of some units only, which the rules below name.</span>
        )}
        <button type="button" class="fault" onClick={() => redraw((draft) => removeReserves(draft, index))}>
          Remove these reserves
        </button>
      </div>
    </fieldset>
  );
}

export function ReservesForm() {
  const { scenario, rules } = reading.value;
  const { reserves = [] } = scenario.file;
  return (
    <>
      {reserves.map((entry, index) => (
        <EntryFields key={index} index={index} entry={entry} compiled={rules.reserves[index]} />
      ))}
      <div class="row actions">
        {reserves.length === 0 && <span class="aside">Hold part of an army back, to arrive in a later round.</span>}
        <button type="button" onClick={() => redraw(addReserves)}>
          Add reserves
        </button>
      </div>
    </>
  );
}
