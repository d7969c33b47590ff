// A button over each handle on the table, and what a pointer or a key does with it.
import type { Point } from '../../../../base/geometry/shape.js';
import { MARGIN } from '../../../../render/svg/picture.js';
import type { Canvas } from '../../../../render/svg/table-layers.js';
import { dragged, type Handle } from '../../drawing/handles.js';
import { pieceIn } from '../../drawing/parts.js';
import { deletePiece } from '../../drawing/terrain.js';
import { addCorner, deleteZone, removeCorner } from '../../drawing/zones.js';
import { settle } from '../../work/history.js';
import { attempt, reading, withText, work } from '../../work/store.js';
import { choose, chosen, handles, redraw, redrawAndChoose } from './sample.js';

/** In inches: what a drag keeps to, and with Shift held. */
const [STEP, FINE_STEP] = [0.5, 0.25];
/** In pixels. */
const [RIM_BAND, LEAST_BODY, LEAST_SIDE] = [8, 26, 44];
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** `distanceTo` says how far the pointer has taken the handle, in pixels with y upwards. */
function startDrag(handle: Handle, down: PointerEvent, scale: number, distanceTo: (now: PointerEvent) => Point): void {
  const { text } = work.value.scenario;
  const ended = new AbortController();
  let latest: PointerEvent | undefined;
  let moved = false;
  const follow = (): void => {
    if (!latest) return;
    const by = distanceTo(latest);
    // A hand wobbles, and a zone that is meant to go sideways should not drift up.
    const lesser = Math.abs(by.x) < Math.abs(by.y) ? 'x' : 'y';
    if (handle.body && Math.abs(by[lesser]) < 10) by[lesser] = 0;
    const step = latest.shiftKey ? FINE_STEP : STEP;
    latest = undefined;
    attempt(() => withText(dragged(text, handle, { x: by.x / scale, y: by.y / scale }, step)), 'drag');
  };
  const end = (): void => {
    follow();
    ended.abort();
    settle();
  };
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, listener, { signal: ended.signal });
  on('pointermove', (event) => {
    moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 3;
    if (!moved || event.pointerId !== down.pointerId) return;
    if (!latest) requestAnimationFrame(follow);
    latest = event;
  });
  on('pointerup', end);
  on('pointercancel', end);
}

/** If the pointer is on a circle's outline: the handle of its rim, and the circle's centre on the screen. */
function rimUnder(handle: Handle, { clientX, clientY, currentTarget }: PointerEvent) {
  const rim = handle.body && handles.value.find(({ id }) => id === `${handle.id}rim`);
  if (!rim) return undefined;
  const { x, y, width } = (currentTarget as HTMLElement).getBoundingClientRect();
  const centre = { x: x + width / 2, y: y + width / 2 };
  const inside = width / 2 - Math.hypot(clientX - centre.x, clientY - centre.y);
  return inside < Math.min(RIM_BAND, (width - LEAST_BODY) / 4) ? { rim, centre } : undefined;
}

/** What is half typed in a form belongs to the zone that was chosen, so it goes in first. Says whether anything changed. */
function enterTyping(): boolean {
  const before = work.value;
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  return work.value !== before;
}

function press(pressed: Handle, down: PointerEvent, scale: number): void {
  // A finger scrolls the page, until a tap has chosen what it is to move.
  if (down.button !== 0 || (down.pointerType === 'touch' && chosen.value !== pressed.subject)) return;
  const before = handles.value;
  enterTyping();
  // What was typed may have renamed or moved it.
  const handle = handles.value.length === before.length ? handles.value[before.indexOf(pressed)] : undefined;
  if (!handle) return;
  choose(handle.subject);
  const outline = rimUnder(handle, down);
  if (!outline) {
    startDrag(handle, down, scale, (now) => ({ x: now.clientX - down.clientX, y: down.clientY - now.clientY }));
    return;
  }
  const { rim, centre } = outline;
  const radius = ({ clientX, clientY }: PointerEvent): number => Math.hypot(clientX - centre.x, clientY - centre.y);
  startDrag(rim, down, scale, (now) => ({ x: (radius(now) - radius(down)) * (rim.turned ? -1 : 1), y: 0 }));
}

function hover(handle: Handle, event: PointerEvent): void {
  const centre = rimUnder(handle, event)?.centre;
  const eighth = centre && Math.round((4 * Math.atan2(event.clientY - centre.y, event.clientX - centre.x)) / Math.PI);
  (event.currentTarget as HTMLElement).style.cursor =
    eighth === undefined ? '' : `${['ew', 'nwse', 'ns', 'nesw'][(eighth + 4) % 4]}-resize`;
}

function remove(handle: Handle): void {
  const { corner, body, subject, of, unseen } = handle;
  const piece = pieceIn(subject);
  if (corner) redraw((draft) => removeCorner(draft, handle));
  else if (!body || unseen) return;
  else if (piece !== undefined) redrawAndChoose((draft) => void deletePiece(draft, piece));
  else if (subject === `zone ${of}` && Object.hasOwn(reading.value.scenario.file.zones ?? {}, of))
    redraw((draft) => deleteZone(draft, of));
}

function onKey(handle: Handle, event: KeyboardEvent): void {
  const way = ARROWS[event.key];
  if (event.key === 'Escape') choose();
  if (event.key === 'Delete' || event.key === 'Backspace') remove(handle);
  if (!way) return;
  event.preventDefault();
  const step = event.shiftKey ? FINE_STEP : STEP;
  attempt(() => withText(dragged(work.value.scenario.text, handle, { x: step * way.x, y: step * way.y }, step)));
}

const placed = (canvas: Canvas, { x, y }: Point) => ({
  left: `${MARGIN.left + canvas.x(x)}px`,
  top: `${MARGIN.top + canvas.y(y)}px`,
});

function bodyStyle(canvas: Canvas, { width, depth, corners, facing }: NonNullable<Handle['body']>) {
  const points = corners?.map(({ x, y }) => `${50 + (100 * x) / width}% ${50 - (100 * y) / depth}%`);
  return {
    width: `${Math.max(LEAST_BODY, canvas.x(width))}px`,
    height: `${Math.max(LEAST_BODY, canvas.x(depth))}px`,
    clipPath: points && `polygon(${points.join()})`,
    rotate: facing ? `${-facing}deg` : undefined,
    // The smaller lies on top.
    zIndex: Math.max(1, Math.round(1000 - width - depth)),
  };
}

function HandleButton({ handle, canvas }: { handle: Handle; canvas: Canvas }) {
  const { body, at, centre, motions, label, subject, corner, unseen } = handle;
  const isChosen = chosen.value === subject;
  // Every edge of every zone at once would bury the table.
  const isAlwaysShown = motions[0].parameter && (subject !== 'sides' || motions[0].fields.length === 0);
  if (!isChosen && (unseen || (!body && !isAlwaysShown))) return null;
  // On a small zone a handle stands off, so that the zone itself can still be taken hold of.
  const outwards = body || corner ? 1 : Math.max(1, 22 / canvas.x(Math.hypot(at.x - centre.x, at.y - centre.y)));
  const spot = { x: centre.x + outwards * (at.x - centre.x), y: centre.y + outwards * (at.y - centre.y) };
  const classes = body
    ? ['zone', body.round && 'round', body.corners && 'polygon', unseen && 'unseen']
    : [
        'handle',
        corner ? 'corner' : motions[0].axis,
        motions[0].parameter && 'solid',
        motions[0].fields.length > 0 && 'edge',
      ];
  return (
    <button
      type="button"
      class={[...classes, isChosen && 'chosen'].filter(Boolean).join(' ')}
      style={{ ...placed(canvas, spot), ...(body && bodyStyle(canvas, body)) }}
      aria-label={label}
      title={corner ? `${label}. A double click removes it` : label}
      aria-pressed={body && isChosen}
      onPointerDown={(event) => press(handle, event, canvas.scale)}
      onPointerMove={(event) => hover(handle, event)}
      onKeyDown={(event) => onKey(handle, event)}
      onClick={() => choose(subject)}
      onDblClick={() => corner && remove(handle)}
    />
  );
}

/** Halfway along each side of a chosen polygon, where there is room. */
function NewCorner({ handle, canvas }: { handle: Handle; canvas: Canvas }) {
  const { at, corner, subject, label } = handle;
  if (!corner || chosen.value !== subject) return null;
  const { x, y } = corner.next;
  if (canvas.x(Math.hypot(x - at.x, y - at.y)) < LEAST_SIDE) return null;
  return (
    <button
      type="button"
      class="handle more"
      style={placed(canvas, { x: (at.x + x) / 2, y: (at.y + y) / 2 })}
      aria-label={label.replace('Move', 'Add a corner after')}
      title="Add a corner"
      onClick={() => redraw((draft) => addCorner(draft, handle))}
    />
  );
}

/** A click on bare table. A finger that scrolls is never lifted from it, as the page sees it. */
function release({ target, currentTarget }: PointerEvent): void {
  if (target === currentTarget && !enterTyping()) choose();
}

export function HandleButtons({ canvas }: { canvas: Canvas }) {
  return (
    <div
      class="handles"
      onPointerDown={(event) => event.pointerType !== 'touch' && release(event)}
      onPointerUp={(event) => event.pointerType === 'touch' && release(event)}
    >
      {handles.value.flatMap((handle) => [
        <HandleButton key={handle.id} handle={handle} canvas={canvas} />,
        <NewCorner key={`${handle.id} +`} handle={handle} canvas={canvas} />,
      ])}
    </div>
  );
}
