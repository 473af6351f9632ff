export * from './bots.ts';
export * from './checks.ts';
export * from './conformance.ts';
export * from './matches.ts';
export type * from './specimen.ts';
export * from './lessons.ts';
