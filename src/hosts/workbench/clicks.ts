// Gives each click to the control that it was aimed at, whatever has moved meanwhile.

const CLICKABLE = 'button, a[href], summary, label, [type=checkbox], [type=radio]';
/** In pixels: a pointer that goes further between its press and its release has been taken off the control. */
const WOBBLE = 10;

/** A press enters what was typed in a box, and that may move the control from under the pointer before it is released. */
function followMovedControls(): void {
  let press: { control: HTMLElement | null; x: number; y: number } | undefined;
  addEventListener(
    'pointerdown',
    ({ target, clientX: x, clientY: y }) => {
      press = { control: (target as Element).closest(CLICKABLE), x, y };
    },
    { capture: true },
  );
  addEventListener(
    'click',
    (event) => {
      const aimed = press;
      press = undefined;
      if (!aimed?.control?.isConnected || event.detail === 0 || aimed.control.contains(event.target as Node)) return;
      if (Math.hypot(event.clientX - aimed.x, event.clientY - aimed.y) > WOBBLE) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      aimed.control.click();
    },
    { capture: true },
  );
}

/** A click may move another button under the pointer, such as the next scenario's Delete. A double click is for the first alone. */
function keepDoubleClicks(): void {
  let firstPressed: Element | null = null;
  addEventListener(
    'click',
    (event) => {
      const pressed = (event.target as Element).closest('button');
      if (event.detail <= 1) firstPressed = pressed;
      else if (pressed && pressed !== firstPressed) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    },
    { capture: true },
  );
}

export function guardClicks(): void {
  keepDoubleClicks();
  followMovedControls();
}
