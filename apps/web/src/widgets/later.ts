import { holdingPress } from '../platform/browser/held-press.ts';
import { missingParts } from '../platform/missing-parts.svelte.ts';

/** For a part of a page that is loaded when it is wanted. If it cannot be, the rest of the page goes on. */
export const later = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  holdingPress(loading).catch(() => {
    missingParts.isIncomplete = true;
    return void missingParts.watchForOutage();
  });
