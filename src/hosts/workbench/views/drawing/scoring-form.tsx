// What a zone is worth, who holds it and when it scores.
import { InputError, listed } from '../../../../base/input/error.js';
import { isMarker, measureWords, pieceWord } from '../../../../render/rules/holding.js';
import { capital } from '../../../../render/text/figures.js';
import type { Award } from '../../../../rules/scenario/rules.js';
import type { AwardEntry } from '../../../../rules/scenario/schema.js';
import { MEASURES } from '../../../../rules/scenario/vocabulary.js';
import { enemyHalfIn, setDestination } from '../../drawing/loot.js';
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
  setScorer,
} from '../../drawing/scoring.js';
import { areasIn } from '../../drawing/zones.js';
import { reading } from '../../work/store.js';
import { Choice } from '../controls.js';
import { AS_WRITTEN, Entry, inchesIn, roundIn, SideChoice, shown, Tick } from './fields.js';
import { redraw } from './sample.js';
import { SidedTick, Worth, WorthThere } from './worth-fields.js';

const MOMENT_WORDS: Record<Moment, string> = {
  'game-end': 'At the end of the game',
  'round-end': 'As each round ends',
  'own-end': 'As your turn ends',
  'turn-end': 'As every turn ends',
  'own-start': 'As your turn starts',
};
const HOLDER_WORDS: Record<Exclude<Scoring['holder'], 'carrier'>, string> = {
  more: 'The side with more there',
  alone: 'A side that is there alone',
  each: 'Both score what they have there',
  anyone: 'Both sides, whoever is near',
  owner: 'Whoever last seized it',
};
const CONTACT_WORDS = {
  majority: 'More than half in',
  centre: 'Its centre in',
  any: 'Any part in',
  wholly: 'Wholly in',
  touching: 'Touching',
};

interface Props {
  zone: string;
  scoring: Scoring;
  compiled: Award;
}

function Timing({ zone, scoring: { index, moment, fromRound, award } }: Props) {
  const { turns } = reading.value.rules;
  const moments = Object.entries(MOMENT_WORDS).slice(0, turns === 'alternate' ? undefined : 2);
  const enter = (text: string): boolean =>
    redraw((draft) => setFirstRound(draft, zone, index, roundIn('From round', text)));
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

function setWord({ zone, scoring: { index, award } }: Props, key: 'in' | 'by', value: string): void {
  redraw((draft) => {
    const written = award[key];
    if (draft.isParam(written)) draft.setDefault(written, value);
    else Object.assign(awardFor(draft, zone, index), { [key]: value });
  });
}

function Contact(props: Props & { label: string }) {
  return (
    <Choice
      label={props.label}
      value={props.compiled.presence.contact}
      options={Object.entries(CONTACT_WORDS)}
      onPick={(picked) => setWord(props, 'in', picked)}
    />
  );
}

/** Where a token is worth more. */
function Destination(props: Props) {
  const { zone, scoring } = props;
  const { index, award, worth } = scoring;
  const { file } = reading.value.scenario;
  if (award.carried_into === undefined && (typeof worth === 'object' || award.points !== undefined)) return null;
  const half = enemyHalfIn(file);
  const points = Math.min(100, Math.floor(Number(shown(String(worth))) || 1) + 1);
  return (
    <>
      <Choice
        label="Worth more in"
        value={award.carried_into ?? ''}
        options={[['', 'No zone'], [half, 'The enemy half'], ...areasIn(file).filter((name) => name !== half)]}
        onPick={(picked) => redraw((draft) => setDestination(draft, zone, index, picked || undefined, points))}
      />
      <WorthThere {...props} />
      {award.carried_into !== undefined && award.within === undefined && (
        <Contact {...props} label="Its carrier must be" />
      )}
    </>
  );
}

function Presence(props: Props) {
  const { zone, scoring, compiled } = props;
  const { index, award, holder } = scoring;
  const { rules, scenario } = reading.value;
  const { presence, measure, targets } = compiled;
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
          onPick={(picked) => setWord(props, 'by', picked)}
        />
      )}
      {award.within !== undefined || targets.some((target) => isMarker(target.zone)) ? (
        <Entry label="Range" value={shown(presence.range)} onEnter={setRange} />
      ) : (
        <Contact {...props} label={`A ${pieceWord(rules)} must be`} />
      )}
      {roles.length > 0 && (
        <fieldset class="tick-row">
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
  const { index, holder, others, award } = scoring;
  const kept = holder === 'owner' || holder === 'carrier' || holder === 'anyone';
  // A test or a sum that reads what is held, or what is counted, allows only that.
  const bound = /held|counted/.test(`${award.if} ${JSON.stringify(award.points)}`);
  const holders: Scoring['holder'][] =
    kept || (bound && holder === 'each') ? [holder] : bound ? ['more', 'alone'] : ['more', 'alone', 'each'];
  return (
    <div class="fields award">
      <Worth {...props} />
      {holder === 'carrier' && <Destination {...props} />}
      <Timing {...props} />
      {(holder !== 'carrier' || award.side) && (
        <SideChoice
          label="Who scores it"
          value={award.side}
          neither="Either side"
          lead="only "
          onPick={(side) => redraw((draft) => setScorer(draft, zone, index, side))}
        />
      )}
      {holder !== 'carrier' && (
        <Choice
          label="Who holds it"
          value={holder}
          options={Object.entries(HOLDER_WORDS).filter(([one]) => holders.includes(one as Holder))}
          onPick={(picked) => redraw((draft) => setHolder(draft, zone, index, picked as Holder))}
        />
      )}
      {!kept && <Presence {...props} />}
      <div class="row">
        <SidedTick {...props} />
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
  // An area may be drawn only for loot to be carried to, or for reserves to enter by.
  const removable = live.length > 1 || areasIn(scenario.file).includes(zone);
  return (
    <>
      {live.map((one, k) => (
        <AwardForm key={k} zone={zone} {...one} removable={removable} />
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
