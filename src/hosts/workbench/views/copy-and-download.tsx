// What can be taken from the page: files, and text to copy.
import { signal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import type { Answer } from '../../../render/report.js';
import { download, downloadFrom, REPORT } from '../downloads.js';
import type { Invocation } from '../work/invocation.js';
import { complain } from '../work/notice.js';

const semicolons = signal(false);

export function Copyable({ what, text }: { what: string; text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [said, say] = useState({ of: '', words: '' });
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      say({ of: text, words: 'Copied.' });
    } catch {
      // A page on plain http has no clipboard.
      say({ of: text, words: 'It is selected: copy it from there.' });
    }
  };
  return (
    <div class="copyable">
      <textarea ref={box} readOnly rows={2} aria-label={`The ${what}`} value={text} />
      <div class="row">
        <button type="button" disabled={!text} onClick={copy}>
          Copy the {what}
        </button>
        <span role="status">{said.of === text && said.words}</span>
      </div>
    </div>
  );
}

export function Command({ invocation: { line, apart, needs } }: { invocation: Invocation }) {
  return (
    <>
      <Copyable what="command" text={line} />
      {apart && (
        <p class="aside">These play the baseline and the scenario apart. Only this page pairs different players.</p>
      )}
      {needs.length > 0 && (
        <p class="row">
          Give it in a folder with
          {needs.map((file) => (
            <button key={file.name} type="button" onClick={() => download(file)}>
              ↓ {file.name}
            </button>
          ))}
        </p>
      )}
    </>
  );
}

/** `answer` is asked again at each click, since games may have been played since. */
export function Downloads({ answer, invocation }: { answer(): Answer; invocation: Invocation }) {
  return (
    <>
      <div class="row">
        {[REPORT, ...Object.keys(answer().files)].map((name) => (
          <button
            key={name}
            type="button"
            onClick={() => downloadFrom(answer(), name, invocation.line, semicolons.value).catch(complain)}
          >
            ↓ {name}
          </button>
        ))}
      </div>
      <label class="aside semicolons">
        <input
          type="checkbox"
          checked={semicolons.value}
          onChange={({ currentTarget }) => {
            semicolons.value = currentTarget.checked;
          }}
        />{' '}
        My spreadsheet expects semicolons and decimal commas
      </label>
    </>
  );
}
