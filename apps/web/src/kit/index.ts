// What boards are made of. docs/boards.md says how.
export { default as Choice } from './Choice.svelte';
export { draggable } from './drag.ts';
export { default as DropZone } from './DropZone.svelte';
export { default as Layout } from './Layout.svelte';
export { default as NumberEntry } from './NumberEntry.svelte';
export { default as Pills } from './Pills.svelte';
export { Plan } from './plan.svelte.ts';
export { default as Plate } from './Plate.svelte';
export { default as Scene } from './Scene.svelte';
export { travelsFrom } from './travel.ts';
