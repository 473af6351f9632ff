import { refuse } from '@tableside/kit';
import { holdingPress, pressedControl } from '../platform/browser/held-press.ts';
import { HANGING_MS, missingParts } from '../platform/missing-parts.svelte.ts';
import { t } from '../words/common.ts';

/** For each control whose part is said to be missing, what stops saying so. */
const takeBacks = new WeakMap<Element, () => void>();

/** Says so now, and at each press of a button that is of no use without the part. */
function sayMissing(control: Element | undefined): void {
  const say = (): void => {
    missingParts.isIncomplete = true;
    missingParts.wantedBy = control;
    if (control && missingParts.givesWay) refuse(t('partMissing'));
  };
  if (control) {
    takeBack(control);
    if (control.matches('button')) control.addEventListener('click', say);
    takeBacks.set(control, () => control.removeEventListener('click', say));
  }
  say();
}

function takeBack(control: Element): void {
  takeBacks.get(control)?.();
  if (takeBacks.delete(control) && missingParts.wantedBy === control) missingParts.isIncomplete = false;
}

/** A press starts afresh, whatever came of the last. If it waits long, its part is said to be missing until it comes. */
function watchPress<Module>(loading: Promise<Module>, control: Element): Promise<Module> {
  takeBack(control);
  let hasHung = false;
  const timer = setTimeout(() => {
    hasHung = true;
    sayMissing(control);
  }, HANGING_MS);
  return loading.finally(() => {
    clearTimeout(timer);
    if (hasHung) takeBack(control);
  });
}

/** For a part of a page that is loaded when it is wanted. If it cannot be, the rest of the page goes on. */
export function later<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  const control = pressedControl();
  return holdingPress(control ? watchPress(loading, control) : loading).catch(() => {
    sayMissing(control);
    return void missingParts.watchForOutage();
  });
}
