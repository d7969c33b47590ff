// What a zone is worth, who holds it and when it scores.
import { InputError, listed } from '../../../../base/input/error.js';
import { parseNumber } from '../../../../base/input/quantity.js';
import { isMarker, measureWords, pieceWord } from '../../../../render/rules/holding.js';
import { capital } from '../../../../render/text/figures.js';
import { sideName } from '../../../../render/text/side-name.js';
import type { Award } from '../../../../rules/scenario/rules.js';
import type { AwardEntry } from '../../../../rules/scenario/schema.js';
import { MEASURES } from '../../../../rules/scenario/vocabulary.js';
import {
  addAward,
  awardFor,
  type Holder,
  type Moment,
  removeAward,
  type Scoring,
  scoringsOf,
  setFirstRound,
  setHolder,
  setMoment,
  setSidedness,
  setWorth,
} from '../../drawing/scoring.js';
import { reading } from '../../work/store.js';
import { wholeNumber } from '../../work/whole-number.js';
import { Choice } from '../controls.js';
import { Entry, inchesIn, shown, Tick } from './fields.js';
import { handles, redraw } from './sample.js';

const MOMENT_WORDS: Record<Moment, string> = {
  'game-end': 'At the end of the game',
  'round-end': 'As each round ends',
  'own-end': 'As your turn ends',
  'turn-end': 'As every turn ends',
  'own-start': 'As your turn starts',
};
const HOLDER_WORDS: Record<Scoring['holder'], string> = {
  more: 'The side with more there',
  alone: 'A side that is there alone',
  each: 'Both score what they have there',
  anyone: 'Both sides, whoever is near',
  owner: 'Whoever last seized it',
  carrier: 'Whoever carries it',
};
const CONTACT_WORDS = {
  majority: 'More than half in',
  centre: 'Its centre in',
  any: 'Any part in',
  wholly: 'Wholly in',
  touching: 'Touching',
};
/** A choice that the form can show but not make. */
const AS_WRITTEN = ['', 'As the text says'] as const;

interface Props {
  zone: string;
  scoring: Scoring;
  compiled: Award;
}

function sideOf(zone: string): 'a' | 'b' {
  const at = handles.value.find((handle) => handle.zone === zone && handle.body)?.at;
  return at && at.y > reading.value.rules.table.depth / 2 ? 'b' : 'a';
}

function Worth({ zone, scoring: { index, worth, holder } }: Props) {
  const enter = (side?: string) => (text: string) =>
    redraw((draft) => {
      if (text === '') throw new InputError('Points: found nothing, expected a number, such as 2.');
      setWorth(draft, zone, index, Number.isNaN(parseNumber(text)) ? text : parseNumber(text), side);
    });
  const label = holder === 'each' ? 'Points each' : 'Points';
  const { rules } = reading.value;
  const names: Record<string, string> = { a: sideName(rules, 0), b: sideName(rules, 1) };
  if (typeof worth !== 'object') return <Entry label={label} value={shown(worth)} onEnter={enter()} />;
  return (
    <>
      {Object.entries(worth).map(([side, one]) => (
        <Entry key={side} label={`To ${names[side] ?? `${side} player`}`} value={shown(one)} onEnter={enter(side)} />
      ))}
    </>
  );
}

function Timing({ zone, scoring: { index, moment, fromRound, award } }: Props) {
  const { turns, rounds, extraRound } = reading.value.rules;
  const moments = Object.entries(MOMENT_WORDS).slice(0, turns === 'alternate' ? undefined : 2);
  const enter = (text: string): boolean =>
    redraw((draft) =>
      setFirstRound(draft, zone, index, wholeNumber('From round', text, 1, rounds + Math.ceil(extraRound))),
    );
  return (
    <>
      <Choice
        label="When it scores"
        value={moment ?? ''}
        options={moment ? moments : [AS_WRITTEN, ...moments]}
        onPick={(picked) => picked && redraw((draft) => setMoment(draft, zone, index, picked as Moment))}
      />
      {award.when !== 'game-end' && fromRound !== undefined && (
        <Entry label="From round" value={shown(fromRound)} onEnter={enter} />
      )}
    </>
  );
}

function Presence({ zone, scoring: { index, award, holder }, compiled }: Props) {
  const { rules, scenario } = reading.value;
  const { presence, measure, targets } = compiled;
  const set = (key: 'in' | 'by', value: string): boolean =>
    redraw((draft) => {
      const written = award[key];
      if (draft.isParam(written)) draft.setDefault(written, value);
      else Object.assign(awardFor(draft, zone, index), { [key]: value });
    });
  const setRange = (text: string): boolean =>
    redraw((draft) => {
      const range = draft.figure(zone, 'range', award.within, inchesIn('Range', text));
      if (range !== award.within) awardFor(draft, zone, index).within = range;
    });
  const { needs, roles = [] } = scenario.system.pieces;
  const measures = MEASURES.filter((one) => (one !== 'strength' && one !== 'size') || needs.includes(one));
  const counting = roles.filter((_, k) => presence.roles & (1 << k));
  const setRoles = (role: string, on: boolean): boolean =>
    redraw((draft) => {
      const wanted = roles.filter((one) => (one === role ? on : counting.includes(one)));
      if (wanted.length === 0) throw new InputError(`Some ${pieceWord(rules)} must count, or nobody could score it.`);
      const changes: Partial<AwardEntry> = {
        roles: wanted.length < roles.length ? wanted : undefined,
        except: undefined,
      };
      Object.assign(awardFor(draft, zone, index), changes);
    });
  return (
    <>
      {holder !== 'alone' && (
        <Choice
          label="Counted by"
          value={measure}
          options={measures.map((one) => [
            one,
            one === 'best-cost' ? `Dearest ${pieceWord(rules)}` : capital(measureWords(rules, one)),
          ])}
          onPick={(picked) => set('by', picked)}
        />
      )}
      {award.within !== undefined || targets.some((target) => isMarker(target.zone)) ? (
        <Entry label="Range" value={shown(presence.range)} onEnter={setRange} />
      ) : (
        <Choice
          label={`A ${pieceWord(rules)} must be`}
          value={presence.contact}
          options={Object.entries(CONTACT_WORDS)}
          onPick={(picked) => set('in', picked)}
        />
      )}
      {roles.length > 0 && (
        <fieldset class="roles">
          <legend>Who counts</legend>
          {roles.map((role) => (
            <Tick key={role} label={role} checked={counting.includes(role)} onTick={(on) => setRoles(role, on)} />
          ))}
        </fieldset>
      )}
    </>
  );
}

function AwardForm(props: Props & { removable: boolean }) {
  const { zone, scoring, removable } = props;
  const { index, holder, worth, others, award } = scoring;
  const kept = holder === 'owner' || holder === 'carrier' || holder === 'anyone';
  // A test or a sum that reads what is held, or what is counted, allows only that.
  const bound = /held|counted/.test(`${award.if} ${JSON.stringify(award.points)}`);
  const holders: Scoring['holder'][] =
    kept || (bound && holder === 'each') ? [holder] : bound ? ['more', 'alone'] : ['more', 'alone', 'each'];
  const plain = typeof worth === 'object' ? Number.NaN : Number(shown(worth));
  return (
    <div class="fields award">
      <Worth {...props} />
      <Timing {...props} />
      <Choice
        label="Who holds it"
        value={holder}
        options={holders.map((one) => [one, HOLDER_WORDS[one]])}
        onPick={(picked) => redraw((draft) => setHolder(draft, zone, index, picked as Holder))}
      />
      {!kept && <Presence {...props} />}
      <div class="row">
        {award.points === undefined && (typeof worth === 'object' || Number.isInteger(plain)) && (
          <Tick
            label="Worth differs by side"
            checked={typeof worth === 'object'}
            onTick={(on) => redraw((draft) => setSidedness(draft, zone, index, on ? plain + 1 : undefined, sideOf))}
          />
        )}
        {scoring.tested && <span class="aside">It has a further test, which the rules below spell out.</span>}
        {others.length > 0 && <span class="aside">These rules are also for {listed(others, 'and')}.</span>}
        {removable && (
          <button type="button" onClick={() => redraw((draft) => removeAward(draft, zone, index))}>
            Remove this scoring
          </button>
        )}
      </div>
    </div>
  );
}

/** A block for each award that pays for the zone. Those that a parameter has switched off are left alone. */
export function ScoringForm({ zone }: { zone: string }) {
  const { scenario, rules } = reading.value;
  const live = scoringsOf(scenario.file, zone).flatMap((scoring) => {
    const compiled = rules.awards.find(({ path }) => path[1] === scoring.index);
    return compiled ? [{ scoring, compiled }] : [];
  });
  return (
    <>
      {live.map((one, k) => (
        <AwardForm key={k} zone={zone} {...one} removable={live.length > 1} />
      ))}
    </>
  );
}

export function AddScoring({ zone }: { zone: string }) {
  const scores = scoringsOf(reading.value.scenario.file, zone).length > 0;
  return (
    <button type="button" onClick={() => redraw((draft) => addAward(draft, zone))}>
      {scores ? 'Add more scoring' : 'Make it score'}
    </button>
  );
}
