// The list of the user's own scenarios.
import { useMemo } from 'preact/hooks';
import { download } from '../../downloads.js';
import { allScenarios } from '../../dropped/all-scenarios.js';
import { type Entry, entries, LONGEST_NAME, persisted, unreadEntries } from '../../kept/my-scenarios.js';
import { copyEntry, deleteEntry, renameEntry } from '../../work/entries.js';
import { openEntry } from '../../work/opening.js';
import { read } from '../../work/reading.js';
import { entry } from '../../work/store.js';
import { view } from '../../work/view.js';
import { Box, whenText } from '../controls.js';
import { Bin } from './bin.js';
import { Thumbnail } from './thumbnail.js';

function Card({ kept }: { kept: Entry }) {
  const { id, name, work, changed } = kept;
  const found = read(work);
  const open = (): void => {
    openEntry(id);
    view.value = 'Draw';
  };
  return (
    <li aria-label={name} aria-current={id === entry.value}>
      <button type="button" class="picture" aria-label={`Open ${name}`} onClick={open}>
        {'problems' in found ? 'It has a problem to mend.' : <Thumbnail rules={found.rules} seed={work.seed} />}
      </button>
      <Box
        label={`Name of ${name}`}
        value={name}
        onEnter={(text) => {
          if (text) renameEntry(id, text.slice(0, LONGEST_NAME));
          return false;
        }}
      />
      <p class="aside">{'scenario' in found ? found.scenario.system.name : work.scenario.name}</p>
      <p class="aside">{id === entry.value ? 'Open now' : `Changed ${whenText(changed)}`}</p>
      <div class="row">
        <button type="button" onClick={open}>
          Open
        </button>
        <button type="button" onClick={() => copyEntry(id)}>
          Copy
        </button>
        <button type="button" onClick={() => download(work.scenario)}>
          Download
        </button>
        <button type="button" onClick={() => deleteEntry(id)}>
          Delete
        </button>
      </div>
    </li>
  );
}

function Unread() {
  const texts = useMemo(unreadEntries, []);
  return (
    texts.length > 0 && (
      <p class="notice">
        This browser also keeps work that is damaged, or is from a later version.{' '}
        <button type="button" onClick={() => download({ name: 'evenground-work.jsonl', text: texts.join('\n') })}>
          Download it
        </button>
      </p>
    )
  );
}

function keptText(): string {
  if (entries.value.length === 0)
    return 'There are none yet. Any scenario that you start, open or change is kept here, with its armies, bots and baseline.';
  const risk = persisted.value
    ? 'It has agreed to keep them, but they go if you clear its data.'
    : 'It has not promised to keep them, and may clear them if it runs short of room.';
  return `Each is saved as you work, in this browser alone. ${risk} "Download all" gives one file that opens again in any workbench.`;
}

export function MyScenariosView() {
  return (
    <section class="view my-scenarios" aria-label="My scenarios">
      <div class="heading">
        <h2>My scenarios</h2>
        {entries.value.length > 0 && (
          <button type="button" onClick={() => download(allScenarios())}>
            Download all
          </button>
        )}
      </div>
      <p class="aside">{keptText()}</p>
      <ul class="cards">
        {entries.value.map((kept) => (
          <Card key={kept.id} kept={kept} />
        ))}
      </ul>
      <Unread />
      <Bin />
    </section>
  );
}
