// A slider that a finger can scroll past.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { settle } from '../work/history.js';

/** In pixels: how far sideways a finger goes before it is sliding. */
const LEAST_SLIDE = 8;

interface Props extends Pick<JSX.IntrinsicElements['input'], 'id' | 'min' | 'max' | 'step' | 'aria-valuetext'> {
  value: number;
  /** Says whether the value was taken. */
  onSlide(to: number): boolean;
}

/** A touch that is not yet known to be a slide or a tap, or that is known to be a scroll. */
interface Touch {
  x: number;
  y: number;
  scrolls: boolean;
  /** Where the browser would have put the thumb. */
  wanted?: number;
}

/** A browser moves the thumb as soon as a finger lands, before it knows what the finger will do. That is held back. */
export function Slider({ value, onSlide, ...range }: Props) {
  const touch = useRef<Touch | undefined>(undefined);
  const slide = (input: HTMLInputElement, to: number): void => {
    if (touch.current) touch.current.wanted = to;
    if (touch.current || !onSlide(to)) input.value = String(value);
  };
  const letGo = (input: HTMLInputElement): void => {
    const held = touch.current;
    touch.current = undefined;
    if (held?.wanted !== undefined && !held.scrolls) slide(input, held.wanted);
  };
  const scroll = (): void => {
    if (touch.current) touch.current.scrolls = true;
  };
  return (
    <input
      type="range"
      {...range}
      value={value}
      onPointerDown={({ pointerType, clientX: x, clientY: y }) => {
        touch.current = pointerType === 'mouse' ? undefined : { x, y, scrolls: false };
      }}
      onPointerMove={({ clientX, clientY, currentTarget }) => {
        if (!touch.current || touch.current.scrolls) return;
        const [across, down] = [Math.abs(clientX - touch.current.x), Math.abs(clientY - touch.current.y)];
        if (Math.max(across, down) < LEAST_SLIDE) return;
        if (across > down) letGo(currentTarget);
        else scroll();
      }}
      onPointerCancel={scroll}
      onPointerUp={({ currentTarget }) => {
        if (!touch.current?.scrolls) letGo(currentTarget);
        settle();
      }}
      // After a scroll, the browser may go on sending values until the finger is lifted.
      onTouchEnd={({ currentTarget }) => letGo(currentTarget)}
      onKeyDown={({ currentTarget }) => letGo(currentTarget)}
      onInput={({ currentTarget }) => slide(currentTarget, Number(currentTarget.value))}
      onChange={() => settle()}
    />
  );
}
