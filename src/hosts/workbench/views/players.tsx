// The options that decide how each game goes.

import { useMemo } from 'preact/hooks';
import { InputError } from '../../../base/input/error.js';
import { plain, type Source } from '../../../base/input/text.js';
import { BOT_NAMES, type BotName, type Model } from '../../../game/game.js';
import type { Matchup } from '../../../game/muster.js';
import { possessive } from '../../../render/text/agreement.js';
import { armiesIn } from '../../../render/text/army.js';
import { sideName, sideTitle } from '../../../render/text/side-name.js';
import { BOTH, type Side } from '../../../rules/scenario/vocabulary.js';
import { GAMES } from '../../../sim/study/job.js';
import { hasOwnArmy } from '../../../sim/study/side-armies.js';
import { openFiles } from '../dropped/open-files.js';
import { withSheet } from '../dropped/places.js';
import { CONTROL_LABELS } from '../work/control-labels.js';
import type { Reading } from '../work/reading.js';
import { attempt, faultyPart, problems, reading, work } from '../work/store.js';
import { wholeNumber } from '../work/whole-number.js';
import type { Sheet, Work } from '../work/work.js';
import { Box, Choice, Field, FileChoice } from './controls.js';

/** No style is named like this. */
const FILE = '/';

/** A list that has a name of its own goes by that, as in the results. */
function nameOf(sheet: Sheet, file: Source): string {
  const { armies, work: read } = reading.value;
  const name = read[sheet] === file && armies[['army', 'armyB'].indexOf(sheet)]?.name;
  return name && !plain(file.name).includes(plain(name)) ? name : file.name;
}

/** A sheet of the user's own, or else one of `styles`, or else the usual. */
function SheetChoice({
  sheet,
  label,
  usual,
  styles = [],
}: {
  sheet: Sheet;
  label: string;
  usual: string;
  styles?: string[];
}) {
  const given = work.value[sheet];
  return (
    <>
      <FileChoice
        label={label}
        value={typeof given === 'object' ? FILE : (given ?? '')}
        options={[
          ['', usual],
          ...styles,
          ...(typeof given === 'object' ? [[FILE, nameOf(sheet, given)] as const] : []),
        ]}
        onPick={(style) => attempt(() => withSheet(sheet, style || undefined))}
        onFiles={(files) => openFiles(files, sheet)}
      />
      {faultyPart.value === sheet && (
        <p class="fault aside" role="alert">
          {problems.value[0]}{' '}
          <button type="button" onClick={() => attempt(() => withSheet(sheet, undefined))}>
            Play without it
          </button>
        </p>
      )}
    </>
  );
}

/** What each army file became. */
function Armies() {
  const { job } = reading.value.invocation;
  const armies = useMemo(() => armiesIn({ ...job, arms: job.arms.slice(-1) }), [job]);
  return (
    <>
      {armies.map(({ words, table: { rows } }) => (
        <div key={words} class="army">
          <p class="aside">{words}</p>
          <details>
            <summary>Its units</summary>
            {rows.slice(1).map(([name, ...cells]) => (
              <p key={[name, ...cells].join()} class="aside">
                <b>{name}.</b>{' '}
                {cells.flatMap((cell, k) => (/^–?$/.test(cell) ? [] : `${rows[0][k + 1]} ${cell}`)).join('; ')}
              </p>
            ))}
          </details>
        </div>
      ))}
    </>
  );
}

function seedOf(text: string): string {
  if (text.length > 0 && text.length <= 200) return text;
  throw new InputError(`Seed: found ${text.length} characters, expected 1 to 200.`);
}

/** What a side plays while no army is chosen for it, given side a's choice. */
export function usualArmy({ rules, scenario: { file } }: Reading, side: Side, army: Work['army']): string {
  if (hasOwnArmy(file, side)) return "the scenario's";
  return side === 0 || (file.sides && typeof army !== 'string') ? 'any style' : `as ${possessive(sideName(rules, 0))}`;
}

/** An event has its own terrain, and each of its studies its own number of games. */
export function Players({ forEvent }: { forEvent?: boolean }) {
  const { army, model, bots, matchup, games, seed } = work.value;
  const { rules, scenario } = reading.value;
  const styles = Object.keys(scenario.system.armies.styles);
  const titles = BOTH.map((side) => sideTitle(rules, side));
  return (
    <details open={!forEvent} class="players">
      <summary>Who plays</summary>
      <Choice
        label={CONTROL_LABELS.model}
        value={model}
        options={[
          ['battle', 'battle: bots play'],
          ['scatter', 'scatter: placed blindly'],
        ]}
        onPick={(picked) => attempt(() => ({ model: picked as Model }))}
      />
      {model === 'battle' && (
        <div class="pair">
          {bots.map((bot, side) => (
            <Choice
              key={side}
              label={`${possessive(titles[side])} bot`}
              value={bot}
              options={BOT_NAMES}
              onPick={(picked) => attempt(() => ({ bots: bots.with(side, picked as BotName) as Work['bots'] }))}
            />
          ))}
        </div>
      )}
      <SheetChoice
        styles={styles}
        sheet="army"
        label={`${possessive(titles[0])} army`}
        usual={usualArmy(reading.value, 0, army)}
      />
      <SheetChoice
        styles={styles}
        sheet="armyB"
        label={`${possessive(titles[1])} army`}
        usual={usualArmy(reading.value, 1, army)}
      />
      <Choice
        label="Matchup"
        value={matchup}
        options={[
          ['mixed', 'mixed: a list each'],
          ['mirror', 'mirror: the same list'],
        ]}
        onPick={(picked) => attempt(() => ({ matchup: picked as Matchup }))}
      />
      <SheetChoice sheet="roster" label="Roster" usual="the game's" />
      {(!forEvent || work.value.terrain) && (
        <SheetChoice sheet="terrain" label={CONTROL_LABELS.terrain} usual="the game's" />
      )}
      {work.value.layout && <SheetChoice sheet="layout" label={CONTROL_LABELS.layout} usual="a new table each game" />}
      <Armies />
      {reading.value.invocation.passedOver.map((line) => (
        <p key={line} class="notice passed-over" role="status">
          {line}
        </p>
      ))}
      <div class="pair">
        {!forEvent && (
          <Field label="Games">
            {(id) => (
              <Box
                id={id}
                value={String(games)}
                onEnter={(text) => attempt(() => ({ games: wholeNumber('Games', text, 1, GAMES.most) }))}
              />
            )}
          </Field>
        )}
        <Field label="Seed">
          {(id) => <Box id={id} value={seed} onEnter={(text) => attempt(() => ({ seed: seedOf(text) }))} />}
        </Field>
      </div>
    </details>
  );
}
