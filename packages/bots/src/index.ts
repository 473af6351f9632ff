export type * from './bots.ts';
export * from './calibration.ts';
export * from './registry.ts';
export * from './think.ts';
export * from './tournament.ts';
