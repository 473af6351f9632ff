// The results as Markdown, in the form that the docs hold them.
import type { Beside } from './bystander.ts';
import type { Capacity } from './capacity.ts';
import type { PerMove } from './cluster.ts';
import { quantile, type Cost, type Wait } from './load.ts';
import type { Arrival, Visits } from './pages/arrival.ts';
import type { Motion } from './pages/motion.ts';
import type { Restart } from './scenarios.ts';
import type { Figures } from './trial.ts';

export type SystemName =
  'tableside' | 'boardgame.io' | 'boardgame.io-sqlite' | 'colyseus' | 'socket.io' | 'syncedFloor';
export type Systems = Record<SystemName, Figures>;

export const LABELS: Record<SystemName, string> = {
  tableside: 'Tableside',
  'boardgame.io': 'boardgame.io',
  'boardgame.io-sqlite': 'boardgame.io, SQLite',
  colyseus: 'Colyseus',
  'socket.io': 'Socket.IO floor',
  syncedFloor: 'Floor with a sync',
};

const COMPARED: Record<string, keyof Figures> = {
  'CPU, saturated': 'cpuMicrosPerMove',
  'CPU, paced': 'pacedCpuMicrosPerMove',
  Bytes: 'bytesPerMove',
  p99: 'p99Ms',
  Heap: 'heapBytesPerRoom',
};

export const figure = (value: number): string =>
  value.toLocaleString('en', value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export const systemsTable = (systems: Systems): string =>
  table(
    [
      '',
      'CPU µs a move',
      'Moves a second',
      'Bytes a move',
      'p50 ms',
      'p99 ms',
      'CPU µs a move, paced',
      'Heap kB a room',
    ],
    (Object.keys(LABELS) as SystemName[]).map((name) => {
      const its = systems[name];
      const heap = `${figure(its.heapBytesPerRoomAtStart / 1000)} to ${figure(its.heapBytesPerRoom / 1000)}`;
      const { cpuMicrosPerMove, movesPerSecond, bytesPerMove, p50Ms, p99Ms, pacedCpuMicrosPerMove } = its;
      const figures = [cpuMicrosPerMove, movesPerSecond, bytesPerMove, p50Ms, p99Ms, pacedCpuMicrosPerMove];
      return [LABELS[name], ...figures.map(figure), heap];
    }),
  );

export function ratiosTable({ tableside, ...others }: Systems): string {
  return table(
    ['Tableside divided by', ...Object.keys(COMPARED)],
    Object.entries(others).map(([name, other]) => [
      LABELS[name as SystemName],
      ...Object.values(COMPARED).map((each) => (tableside[each] / other[each]).toPrecision(2)),
    ]),
  );
}

export function scenariosTable(scenarios: Record<string, Cost>): string {
  const first = Object.values(scenarios)[0]?.cpuMicrosPerMove ?? NaN;
  return table(
    ['', 'CPU µs a move', 'Times the first row', 'Bytes a move'],
    Object.entries(scenarios).map(([name, { cpuMicrosPerMove, bytesPerMove }]) => [
      name,
      figure(cpuMicrosPerMove),
      (cpuMicrosPerMove / first).toFixed(2),
      figure(bytesPerMove),
    ]),
  );
}

export const restartsTable = (restarts: Restart[]): string =>
  table(
    ['Stored rooms', 'First move after a restart, ms'],
    restarts.map(({ storedRooms, firstMoveMs }) => [figure(storedRooms), figure(quantile(firstMoveMs, 0.5))]),
  );

const WAIT = ['p50 ms', 'p99 ms', 'Longest ms'];
const waitCells = ({ p50Ms, p99Ms, longestMs }: Wait): string[] => [p50Ms, p99Ms, longestMs].map(figure);

export const bystandersTable = (waits: Record<string, Beside>): string =>
  table(
    ['A table of people, beside', ...WAIT, 'Lasted s', 'MB sent to all'],
    Object.entries(waits).map(([name, its]) => [
      name,
      ...waitCells(its),
      figure(its.seconds),
      figure(its.sentBytes / 1e6),
    ]),
  );

export const capacityTable = (capacities: Record<number, Capacity>): string =>
  table(
    ['The moves of', 'Tables open', ...WAIT, 'Longest collection, ms', '% of a core'],
    Object.entries(capacities).map(([tables, its]) => [
      `${figure(Number(tables))} tables`,
      figure(its.opened),
      ...waitCells(its),
      figure(its.collectionMs),
      figure(its.percentOfACore),
    ]),
  );

export function clusterTable(loads: Record<string, PerMove>): string {
  const columns = Object.values(loads);
  return table(
    ['For each move', ...Object.keys(loads)],
    Object.keys(columns[0] ?? {}).map((name) => [name, ...columns.map((load) => figure(load[name] ?? NaN))]),
  );
}

export const restTable = (figures: Record<string, number>): string =>
  table(
    ['', 'Figure'],
    Object.entries(figures).map(([name, value]) => [name, figure(value)]),
  );

const both = ({ first, again }: Visits, per = 1): string => `${figure(first / per)}, ${figure(again / per)}`;

export const arrivalsTable = (arrivals: Record<string, Arrival>): string =>
  table(
    [
      'First visit, return',
      'Round trips',
      "With TCP's own",
      'Seconds at 300 ms',
      'Seconds on a slow phone',
      'kB at first',
    ],
    Object.entries(arrivals).map(([name, its]) => [
      name,
      both(its.roundTrips),
      both(its.roundTripsWithHandshakes),
      both(its.farMs, 1000),
      both(its.slowPhoneMs, 1000),
      figure(its.bytes / 1000),
    ]),
  );

export const motionTable = (motions: Record<string, Motion>): string =>
  table(
    ['', 'Frames a second', 'p99 ms a frame', 'Longest ms'],
    Object.entries(motions).map(([name, { framesPerSecond, p99Ms, longestMs }]) => [
      name,
      ...[framesPerSecond, p99Ms, longestMs].map(figure),
    ]),
  );
