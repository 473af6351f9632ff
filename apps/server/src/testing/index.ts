export * from './daemon.ts';
export * from './programs.ts';
export * from './scratch.ts';
export * from './services.ts';
export * from './stored.ts';
export * from './table.ts';
export * from './serve.ts';
export { SETTINGS } from '../settings.ts';
export { FakeClock } from './fake-clock.ts';
