import { prefersReducedMotion } from 'svelte/motion';

/** How long a motion takes for this viewer. */
export const motionMs = (ms: number): number => (prefersReducedMotion.current ? 0 : ms);
