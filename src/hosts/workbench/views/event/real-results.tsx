// An event's real results, beside simulated ones.
import * as z from 'zod';
import { InputError } from '../../../../base/input/error.js';
import { plain, type Source } from '../../../../base/input/text.js';
import { results } from '../../../../commands/results/command.js';
import { GAMES } from '../../../../sim/study/games.js';
import { catalogue } from '../../built.js';
import { openFiles } from '../../dropped/open-files.js';
import { companionsOf, type Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { myScenarios } from '../../work/entries.js';
import { event } from '../../work/event.js';
import { asDownloaded } from '../../work/files.js';
import { newForm } from '../../work/forms.js';
import { type Reading, read } from '../../work/reading.js';
import { mappingFor, mappingForm } from '../../work/results-file.js';
import { SHEETS } from '../../work/work.js';
import { FileChoice } from '../controls.js';
import { bound, Entry, gamesIn } from '../studies/forms/fields.js';
import { StudyPanel } from '../studies/study-panel.js';
import { ResultsSheet } from './results-sheet.js';

const form = newForm('results', z.object({ games: z.string().default('') }));

/** Those of My scenarios that the file names. A changed copy of one of ours is not what an event played under that name. */
function ownScenariosIn({ text }: Source): Reading[] {
  const words = plain(text);
  return myScenarios.value.flatMap(({ work }) => {
    const found = read(work);
    if ('problems' in found) return [];
    const { id, name = id } = found.scenario.file;
    const isOurs = catalogue.has(id) && catalogue.scenario(id).file.name === name;
    return !isOurs && [id, name].some((one) => words.includes(plain(one))) ? found : [];
  });
}

function ask(): Question {
  const file = event.value.results;
  if (!file) throw new InputError('Choose a file of results first, or drop one on the page.');
  const own = ownScenariosIn(file).map(({ work }) => work);
  // The results may be of any game, so the armies and terrain of the one in hand are left out.
  const unset = Object.fromEntries(SHEETS.map((key) => [key, undefined]));
  return {
    title: file.name,
    companions: companionsOf(own),
    given: {
      file,
      ...mappingFor(file),
      scenario: own.map(({ scenario }) => asDownloaded(scenario)),
      ...unset,
      games: gamesIn(form.value.games),
    },
  };
}

const study = new Study('results', {
  view: 'Real results',
  command: results,
  ask,
  forms: () => ({ ...form.filling(), ...mappingForm.filling(), ...event.filling('results') }),
});

export function RealResultsView() {
  const file = event.value.results;
  return (
    <section class="view" aria-label="Real results">
      <h2>Was it the scenario, or luck?</h2>
      <p class="aside">
        Weighs an event's real games, beside simulated ones of each scenario that is built in or in My scenarios. The
        sheet needs a row for each game, with its scenario and its winner or scores. Each scenario is simulated on its
        own table, with any style of army. Of what is under Set up, only the model, bots, matchup and seed count.
      </p>
      <StudyPanel study={study} action="Weigh the results" general>
        <div class="wide">
          <FileChoice
            label="Real games"
            value={file?.name ?? ''}
            options={[['', 'no file'], ...(file ? [file.name] : [])]}
            onPick={() => event.fill({ results: undefined })}
            onFiles={(files) => openFiles(files, 'results')}
          />
        </div>
        {file && <ResultsSheet file={file} />}
        <Entry label={CONTROL_LABELS.games} hint={GAMES.usual} {...bound(form, 'games')} />
      </StudyPanel>
    </section>
  );
}
