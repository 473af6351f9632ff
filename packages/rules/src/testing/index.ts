import { Random } from '../random.ts';

export { randomMatch } from '../conformance/index.ts';
export * from './bots.ts';
export * from './conformance.ts';
export * from './lessons.ts';

/** Luck that makes `below` return these numbers, then zeros. */
export const rigged = (...words: number[]): Random => new Random(() => words.shift() ?? 0);
