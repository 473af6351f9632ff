import type { System } from '../system.ts';
import { system as floor } from './floor.ts';

/** The floor, but a move reaches the disk first. It shows what this machine's disk adds to any durable server. */
export const system: System = { ...floor, server: { ...floor.server, env: { SYNC: 'on' } } };
