// Stops unaimed presses before any control hears of them, on every page.
import { hands } from './hands.svelte.ts';
import { Presses } from './presses.ts';

const CONTROL = 'button, a, input, select, summary, label';

export const presses = new Presses();

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('input:not([type]), select');

/** A click on a label is passed on to its input, and the two are one control. */
function controlOf({ target }: Event): Element | null {
  const control = target instanceof Element ? target.closest(CONTROL) : null;
  return control instanceof HTMLLabelElement ? control.control : control;
}

/** Controls with `data-repeats` are meant to be pressed again and again. */
const repeats = (control: Element | null): boolean =>
  control?.matches('input, select, [data-repeats]') ?? false;

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointers(): void {
  let last: Element | null = null;
  let downAt: number | undefined;
  addEventListener('pointerdown', ({ timeStamp }) => (downAt = timeStamp), true);
  // The second half of a double press would take the focus from the field that the first half opened.
  addEventListener(
    'mousedown',
    (down) => {
      const echo = presses.echoes({ x: down.clientX, y: down.clientY, at: downAt ?? down.timeStamp });
      if (echo && last !== null && controlOf(down) !== last) down.preventDefault();
    },
    true,
  );
  addEventListener(
    'click',
    (click) => {
      if (click.detail === 0) return; // A key, not a pointer.
      const control = controlOf(click);
      const spot = { x: click.clientX, y: click.clientY };
      const echo = presses.echoes({ ...spot, at: downAt ?? click.timeStamp });
      presses.tapped({ ...spot, at: click.timeStamp }, echo);
      downAt = undefined;
      if (echo && !(control === last && repeats(control))) stop(click);
      else last = control;
    },
    true,
  );
}

function guardKeys(): void {
  let stopped = false;
  /** The last key that counted was pressed outside a field, and nothing has been entered since. */
  let cameFromButton = false;
  addEventListener('input', () => (cameFromButton = false), true);
  addEventListener(
    'keydown',
    (press) => {
      if (press.ctrlKey || press.metaKey || press.altKey) return;
      const stray = presses.typed(press.key, press.timeStamp) || press.repeat;
      const control = controlOf(press);
      // The Enter that opened a dialog would otherwise send the form in it.
      const resubmits =
        press.key === 'Enter' && isTextField(control) && (press.repeat || (stray && cameFromButton));
      stopped =
        resubmits || (stray && ['Enter', ' '].includes(press.key) && control !== null && !repeats(control));
      if (stopped) stop(press);
      else cameFromButton = !isTextField(control);
    },
    true,
  );
  // Space presses a button as it comes up.
  addEventListener('keyup', (release) => stopped && stop(release), true);
}

export function guardInput(): void {
  hands.watch();
  guardPointers();
  guardKeys();
}
