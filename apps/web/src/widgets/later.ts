import { holdingPress, pressedControl } from '../platform/browser/held-press.ts';
import { missingParts } from '../platform/missing-parts.svelte.ts';

const sayMissing = (): void => void (missingParts.isIncomplete = true);

/** For a part of a page that is loaded when it is wanted. If it cannot be, the rest of the page goes on. */
export function later<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  const control = pressedControl();
  return holdingPress(loading).catch(() => {
    sayMissing();
    // The control can do nothing until a reload, so each press of it says why.
    control?.addEventListener('click', sayMissing);
    return void missingParts.watchForOutage();
  });
}
