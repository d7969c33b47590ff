// For organisers: how many elements to use, and tables to print.
import { useRef } from 'preact/hooks';
import type { PackResult } from '../../report/pack-report.js';
import { GAMES } from '../../study/job.js';
import { MOST_PACK, USUAL_PACK } from '../../study/pack.js';
import { countsOrder, packOrder } from '../orders.js';
import { reading } from '../store.js';
import { Study } from '../study.js';
import { wholeNumber } from './controls.js';
import { Entry, StudyPanel } from './study-panel.js';

const [counts, pack] = [new Study(), new Study()];

const gamesIn = (entry: (name: string) => string): number =>
  wholeNumber('Games for each', entry('games'), 1, GAMES.most);

function Printable({ html }: { html: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <>
      <p>
        <button type="button" class="primary" onClick={() => frame.current?.contentWindow?.print()}>
          Print the pack
        </button>
      </p>
      <iframe ref={frame} title="The printable pack" srcdoc={html} />
    </>
  );
}

export function EventView() {
  const { scenario, rules } = reading.value;
  const counted = scenario.file.setup?.some(
    (step) => 'count' in step && rules.params.some(({ name }) => name === step.count),
  );
  return (
    <div class="view">
      <section aria-label="Element counts">
        <h2>How many elements?</h2>
        {counted ? (
          <StudyPanel
            study={counts}
            action="Compare the counts"
            orderOf={(entry) => countsOrder(reading.value, gamesIn(entry))}
          >
            <p class="aside">
              Plays each number of elements or markers at each usual army size, and says which to use.
            </p>
            <Entry label="Games for each" name="games" usual={GAMES.event} />
          </StudyPanel>
        ) : (
          <p class="aside">
            {rules.name} has no elements or markers to count. Pick a scenario that drafts or places some, or sweep any
            other number.
          </p>
        )}
      </section>
      <section aria-label="Printable pack">
        <h2>Tables to print</h2>
        <StudyPanel
          study={pack}
          action="Find fair tables"
          orderOf={(entry) =>
            packOrder(
              reading.value,
              wholeNumber('Tables', entry('tables'), 1, MOST_PACK.tables),
              wholeNumber('Event rounds', entry('rounds'), 1, MOST_PACK.rounds),
              gamesIn(entry),
            )
          }
          preview={({ result, files }) =>
            (result as PackResult).tables.length > 0 && <Printable html={String(files['tables.html'])} />
          }
        >
          <p class="aside">
            Finds layouts on which neither edge is much better, and draws each to scale on its own page.
          </p>
          <Entry label="Tables" name="tables" usual={USUAL_PACK.tables} />
          <Entry label="Event rounds" name="rounds" usual={USUAL_PACK.rounds} />
          <Entry label="Games for each" name="games" usual={GAMES.event} />
        </StudyPanel>
      </section>
    </div>
  );
}
