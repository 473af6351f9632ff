import type { System } from '../system.ts';
import { system as inMemory } from './boardgame-io.ts';

/** boardgame.io with every move synced to disk, as Tableside's are. */
export const system: System = { ...inMemory, server: { ...inMemory.server, env: { STORE: 'sqlite' } } };
