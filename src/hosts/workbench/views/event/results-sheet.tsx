// How a sheet of real results is read: which column is which, and what its cells mean.

import { useMemo } from 'preact/hooks';
import { InputError } from '../../../../base/input/error.js';
import type { OptionPart } from '../../../../base/input/message.js';
import type { Row } from '../../../../base/input/sheets/row.js';
import { readSheet } from '../../../../base/input/sheets/sheet.js';
import type { Source } from '../../../../base/input/text.js';
import { COLUMN_LABELS, RESULT_COLUMNS } from '../../../../commands/common/results-file/columns.js';
import { columnsOf, MAIN_HEADINGS } from '../../../../commands/common/results-file/headings.js';
import { columnOption, valueOption } from '../../../../commands/common/results-file/mapping-parts.js';
import { GENERAL, MEANINGS } from '../../../../commands/common/results-file/meanings.js';
import { plural } from '../../../../render/text/figures.js';
import { ENDINGS } from '../../../../rules/scenario/vocabulary.js';
import { catalogue } from '../../built.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { inPageWords, problemAndRemedy, readyChoices } from '../../work/page-words.js';
import { tried } from '../../work/reading.js';
import { gamesFoundIn, mappingFor, mappingForm, outlineOf } from '../../work/results-file.js';
import { Choice } from '../controls.js';

const MOST_CELLS = 24;
const NIL_NIL = 'score:0-0';
/** No heading is like this, since cells are trimmed. */
const BY_ITSELF = ' ';

/** The columns whose cells are words, with all that those may mean. */
const WORDED: Readonly<Record<string, readonly string[]>> = {
  ...MEANINGS,
  status: ['draw'],
  ending: [...ENDINGS, 'clock', 'concession'],
  scenario: [...catalogue.scenarioIds(), ...catalogue.packScenarioIds],
};

/** A player's name needs no explaining. */
function cellsOf(rows: readonly Row[], column: string): string[] {
  const cells = rows.flatMap((row) => {
    const text = row.text(column);
    return ['', row.text('a_player'), row.text('b_player')].includes(text) ? [] : text;
  });
  return [...new Set(cells)].slice(0, MOST_CELLS).sort();
}

function Question({ fault, onAnswer }: { fault: InputError; onAnswer(options: readonly OptionPart[]): void }) {
  const { problem, remedy } = problemAndRemedy(fault.wording);
  const choices = remedy ? readyChoices(remedy) : [];
  return (
    <div class="notice question" role="status">
      <p>{remedy && choices.length > 0 ? `${problem} ${inPageWords(remedy.remedy)}:` : inPageWords(fault.wording)}</p>
      {choices.map((choice) => {
        const words = inPageWords([choice]);
        return (
          <button key={words} type="button" onClick={() => onAnswer(choice.options)}>
            Read {words}
          </button>
        );
      })}
    </div>
  );
}

export function ResultsSheet({ file }: { file: Source }) {
  const headings = useMemo(() => outlineOf(file).headings, [file]);
  const mapping = mappingFor(file, headings);
  const { found, cells, outcome } = useMemo(() => {
    const columns = columnsOf(mapping.column);
    const sheet = tried(() => readSheet(file, MAIN_HEADINGS, columns));
    const rows = sheet instanceof InputError ? [] : sheet.rows;
    return {
      found: columns.found,
      cells: Object.keys(WORDED).flatMap((column) => cellsOf(rows, column).map((text) => ({ column, text }))),
      outcome: gamesFoundIn(file, mapping),
    };
  }, [file, mappingForm.value]);
  const say = (...options: OptionPart[]): void => {
    const next = structuredClone(mapping);
    for (const { option, key = '', value = BY_ITSELF } of options) {
      const pairs = option === 'column' ? next.column : next.value;
      if (value === BY_ITSELF) delete pairs[key];
      else pairs[key] = value;
    }
    mappingForm.fill({ ...next, headings: headings.join() });
  };
  return (
    <fieldset>
      {outcome instanceof InputError ? (
        <Question fault={outcome} onAnswer={(options) => say(...options)} />
      ) : (
        <p role="status">✓ Found {plural(outcome, 'game')}.</p>
      )}
      <details>
        <summary>{CONTROL_LABELS.column}</summary>
        <p class="aside">Side a is the player that a row lists first. The first player is whoever went first.</p>
        <div class="mappings">
          {RESULT_COLUMNS.map((key) => (
            <Choice
              key={key}
              label={COLUMN_LABELS[key]}
              value={mapping.column[key] ?? BY_ITSELF}
              options={[
                [BY_ITSELF, found[key] && !(key in mapping.column) ? `found: ${found[key]}` : '—'],
                ...headings,
                ['', 'read none'],
              ]}
              onPick={(heading) => say(columnOption(key, heading))}
            />
          ))}
        </div>
      </details>
      <details>
        <summary>{CONTROL_LABELS.value}</summary>
        <div class="mappings">
          {cells.map(({ column, text }) => (
            <Choice
              key={column + text}
              label={`${found[column]}: ${text}`}
              value={mapping.value[`${column}:${text}`] ?? BY_ITSELF}
              options={[
                [BY_ITSELF, 'as it says'],
                ...[...WORDED[column], ...GENERAL].map((one) => [one, one.replace(/^[ab]$/, 'side $&')] as const),
              ]}
              onPick={(meaning) => say(valueOption(column, text, meaning))}
            />
          ))}
        </div>
        <label>
          <input
            type="checkbox"
            checked={NIL_NIL in mapping.value}
            onChange={({ currentTarget }) =>
              say({ option: 'value', key: NIL_NIL, value: currentTarget.checked ? 'unplayed' : BY_ITSELF })
            }
          />{' '}
          A score of 0–0 means that the game was not played
        </label>
      </details>
      {Object.keys({ ...mapping.column, ...mapping.value }).length > 0 && (
        <button type="button" class="add" onClick={() => mappingForm.fill({ column: {}, value: {} })}>
          Forget my choices
        </button>
      )}
    </fieldset>
  );
}
