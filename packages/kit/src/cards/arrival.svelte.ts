import { onMount, untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { travelsFrom } from '../art/travel.ts';

export const TRAVEL_MS = 400;

/** For cards that travel in from another element, unless they were there from the start. Call it as a component is set up. */
export function arrivalFrom(selector: () => string | undefined): Attachment {
  let isShown = false;
  onMount(() => void (isShown = true));
  return (element) =>
    untrack(() => {
      const from = selector();
      if (isShown && from) travelsFrom(from, TRAVEL_MS)(element);
    });
}
