import { onMount, untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { motionMs } from '../art/motion.ts';
import { travelsFrom } from '../art/travel.ts';

const TRAVEL_MS = 400;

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

/** For a list whose items slide to their new places when it changes. Svelte's `animate:` would add its code to every game's page. */
export function slidesWhen(changes: () => unknown): Attachment<HTMLElement> {
  const before = new WeakMap<Element, number>();
  let list: HTMLElement | undefined;
  const items = (): HTMLElement[] => [...(list?.children ?? [])] as HTMLElement[];
  $effect.pre(() => {
    changes();
    for (const item of items()) before.set(item, item.offsetLeft);
  });
  $effect(() => {
    changes();
    for (const item of items()) {
      const x = (before.get(item) ?? item.offsetLeft) - item.offsetLeft;
      if (x !== 0)
        item.animate(
          { translate: [`${x}px`, '0'] },
          { duration: untrack(() => motionMs(TRAVEL_MS)), easing: 'ease-out' },
        );
    }
  });
  return (element) => void (list = element);
}
