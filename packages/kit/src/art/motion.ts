import { MediaQuery } from 'svelte/reactivity';

// Svelte has this in `svelte/motion`, which would bring its tweens to every table.
const reduced = new MediaQuery('prefers-reduced-motion: reduce');

/** Whether pieces change place without travelling, for this viewer. */
export const isStill = (): boolean => reduced.current;

/** How long a motion takes for this viewer. */
export const motionMs = (ms: number): number => (isStill() ? 0 : ms);
