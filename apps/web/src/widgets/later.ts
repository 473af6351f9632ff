import { holdingPress, pressedControl } from '../platform/browser/held-press.ts';
import { missingParts } from '../platform/missing-parts.svelte.ts';

/** A browser waits minutes for a file that hangs. Even on a slow line, a part takes less than this. */
const HANGING_MS = 10_000;

function sayMissing(control: Element | undefined): void {
  missingParts.isIncomplete = true;
  missingParts.wantedBy = control;
}

/** Says that a part is missing once a press has waited long for it, and takes that back if it comes. */
async function watchForHanging<Module>(loading: Promise<Module>, control: Element): Promise<Module> {
  let hasHung = false;
  const timer = setTimeout(() => {
    hasHung = true;
    sayMissing(control);
  }, HANGING_MS);
  const module = await loading.finally(() => clearTimeout(timer));
  if (hasHung && missingParts.wantedBy === control) missingParts.isIncomplete = false;
  return module;
}

/** For a part of a page that is loaded when it is wanted. If it cannot be, the rest of the page goes on. */
export function later<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  const control = pressedControl();
  return holdingPress(control ? watchForHanging(loading, control) : loading).catch(() => {
    sayMissing(control);
    // The control can do nothing until a reload, so each press of it says why.
    control?.addEventListener('click', () => sayMissing(control));
    return void missingParts.watchForOutage();
  });
}
