// One system's load. It has a process of its own, so that another system's garbage never delays it.
import type { SystemName } from './report.ts';
import type { System } from './system.ts';
import { trial, type Workload } from './trial.ts';

const SYSTEMS: Record<SystemName, string> = {
  tableside: './systems/tableside.ts',
  'boardgame.io': './systems/boardgame-io.ts',
  'boardgame.io-sqlite': './systems/boardgame-io-sqlite.ts',
  colyseus: '../peers/colyseus.ts',
  'socket.io': './systems/floor.ts',
  syncedFloor: './systems/synced-floor.ts',
};

const [name, workload] = JSON.parse(process.argv[2] ?? '') as [SystemName, Workload];
const { system } = (await import(SYSTEMS[name])) as { system: System };
const steps = trial(system, workload);

process.on('message', () => void steps.next().then((step) => process.send?.(step)));
process.on('disconnect', () => process.exit());
process.send?.({ done: false });
