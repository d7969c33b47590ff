import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  /** Such as "the handout". */
  what: string;
  html: string;
  /** More buttons. */
  children?: ComponentChildren;
  /** Whether it is as tall as its page, and does not scroll. */
  whole?: boolean;
}

/** A page of its own, with the button that prints it. */
export function Printable({ what, html, children, whole }: Props) {
  const frame = useRef<HTMLIFrameElement>(null);
  const fit = ({ currentTarget }: { currentTarget: HTMLIFrameElement }): void => {
    if (whole) currentTarget.style.height = `${(currentTarget.contentDocument?.body.offsetHeight ?? 0) + 4}px`;
  };
  return (
    <div class="printable">
      <div class="row">
        <button type="button" class="primary" onClick={() => frame.current?.contentWindow?.print()}>
          Print {what}
        </button>
        {children}
      </div>
      <iframe ref={frame} title={what.replace('t', 'T')} srcdoc={html} onLoad={fit} />
    </div>
  );
}
