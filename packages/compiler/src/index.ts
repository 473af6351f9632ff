// What it takes to read a game's folder and to run its compiled rules. The compiler itself is large, and is imported apart.
export * from './fault.ts';
export * from './interface.ts';
export * from './load.ts';
export type * from './output.ts';
export * from './source.ts';
export * from './without-screens.ts';
