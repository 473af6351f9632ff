// Loaded into every server before its own code, to answer the benchmark's questions from inside.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { PerformanceObserver } from 'node:perf_hooks';

export interface Reading {
  /** User and system time, of all threads. */
  cpuMicros: number;
  /** Written to TCP connections. */
  bytes: number;
  heapBytes: number;
  /** The longest pause to collect garbage since the last reading. */
  collectionMs: number;
}

const sockets = new Set<Socket>();
let bytesOfClosed = 0;
let collectionMs = 0;

new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) collectionMs = Math.max(collectionMs, duration);
}).observe({ entryTypes: ['gc'] });

subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket);
  socket.on('close', () => {
    sockets.delete(socket);
    bytesOfClosed += socket.bytesWritten;
  });
});

process.on('message', (question) => {
  // The second collection frees what only the first's weak references held.
  if (question === 'collect') for (let round = 0; round < 2; round++) gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed } = process.memoryUsage();
  let bytes = bytesOfClosed;
  for (const socket of sockets) bytes += socket.bytesWritten;
  process.send?.({ cpuMicros: user + system, bytes, heapBytes: heapUsed, collectionMs } satisfies Reading);
  collectionMs = 0;
});
// A server that has a way to stop takes it. One that is killed outright would write no profile.
process.on('disconnect', () => process.emit('SIGTERM') || process.exit());
