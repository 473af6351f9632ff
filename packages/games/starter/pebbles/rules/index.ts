// What the page may import. It leaves out game.ts, whose schemas would make the page load zod.
export * from './about.ts';
export * from './model.ts';
export * from './refusal.ts';
