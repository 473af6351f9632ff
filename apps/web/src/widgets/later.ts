import { refuse } from '@tableside/kit';
import { holdingPress, pressedControl } from '../platform/browser/held-press.ts';
import { HANGING_MS, missingParts } from '../platform/missing-parts.svelte.ts';
import { t } from '../words/common.ts';

/** Says so now, and at each press of the button that is of no use without the part, until the returned function is called. */
function sayMissing(control: Element | undefined): () => void {
  const say = (): void => {
    missingParts.isIncomplete = true;
    missingParts.wantedBy = control;
    if (control && missingParts.givesWay) refuse(t('partMissing'));
  };
  say();
  if (control?.matches('button')) control.addEventListener('click', say);
  return () => {
    control?.removeEventListener('click', say);
    if (missingParts.wantedBy === control) missingParts.isIncomplete = false;
  };
}

/** Says that a part is missing once a press has waited long for it, and takes that back when the wait ends. */
function watchForHanging<Module>(loading: Promise<Module>, control: Element): Promise<Module> {
  let takeBack: (() => void) | undefined;
  const timer = setTimeout(() => (takeBack = sayMissing(control)), HANGING_MS);
  return loading.finally(() => {
    clearTimeout(timer);
    takeBack?.();
  });
}

/** For a part of a page that is loaded when it is wanted. If it cannot be, the rest of the page goes on. */
export function later<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  const control = pressedControl();
  return holdingPress(control ? watchForHanging(loading, control) : loading).catch(() => {
    sayMissing(control);
    return void missingParts.watchForOutage();
  });
}
