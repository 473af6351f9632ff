import type { System } from '../system.ts';
import { system as inMemory } from './boardgame-io.ts';

/** boardgame.io on its own FlatFile store, so that its matches outlive the process as Tableside's do. */
export const system: System = { ...inMemory, server: { ...inMemory.server, env: { STORE: 'files' } } };
