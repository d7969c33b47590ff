import { useEffect } from 'preact/hooks';
import { notice } from '../work/notice.js';

const dismiss = (): void => {
  notice.value = undefined;
};

/**
 * A message is about the last thing that was done, so it goes as the next begins. One that offers something waits
 * until a change is made. A press counts from its start, since leaving a box may then bring a new complaint.
 */
function dropOutlived({ type, target, detail, isTrusted }: Event & { detail?: number }): void {
  const control = (target as Element).closest('button, input:not([type=range]), select');
  const isPress = type === 'pointerdown' || (isTrusted && detail === 0);
  const begins = type === 'change' || (isPress && control?.tagName === 'BUTTON');
  if (!begins || !control || control.closest('[role=alert] > .notice')) return;
  if (!notice.peek()?.offers?.length || (control.closest('nav') && !notice.peek()?.fault)) dismiss();
}

export function Notices() {
  const shown = notice.value;
  useEffect(() => {
    for (const type of ['pointerdown', 'click', 'change']) addEventListener(type, dropOutlived, { capture: true });
  }, []);
  return (
    <div role="alert">
      {shown && (
        <div class={shown.fault ? 'notice fault' : 'notice'}>
          <p>{shown.text}</p>
          {shown.offers?.map(({ label, take }) => (
            <button
              key={label}
              type="button"
              onClick={() => {
                dismiss();
                take();
              }}
            >
              {label}
            </button>
          ))}
          <button type="button" onClick={dismiss}>
            Close
          </button>
        </div>
      )}
    </div>
  );
}
