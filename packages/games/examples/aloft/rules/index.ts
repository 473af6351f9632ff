// What the page may import. It leaves out game.ts, whose schemas would make the page load zod.
export * from './about.ts';
export * from './boarding.ts';
export * from './cards.ts';
export * from './happenings.ts';
export * from './model.ts';
export * from './moves.ts';
export * from './refusal.ts';
export * from './scoring.ts';
