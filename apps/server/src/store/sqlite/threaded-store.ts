import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap, type Endpoint, type Remote } from 'comlink';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import type { Store } from '../store.ts';
import type { Opener } from './thread.ts';

/** Nothing listens for the thread's errors, so one that dies ends the server, which would otherwise wait for ever. */
function startThread(entry: URL): { open: Remote<Opener>; end: () => Promise<unknown> } {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(entry, { workerData: port2, transferList: [port2] });
  return {
    open: wrap<Opener>(port1 as unknown as Endpoint),
    end: () => Promise.all([once(worker, 'exit'), worker.postMessage('end')]),
  };
}

/** SQLite off the event loop. Reads have a thread of their own, so that they do not queue behind a slow sync. */
export async function openThreadedStore(entry: URL, folder: string): Promise<Store> {
  const [writing, reading] = [startThread(entry), startThread(entry)];
  const stop = (): Promise<unknown> => Promise.all([writing.end(), reading.end()]);
  try {
    const writer = await writing.open.writer(folder);
    const reader = await reading.open.reader(folder);
    return {
      shared: false,
      read: (code, from, to) => reader.read(code, from, to),
      checkpoint: (code) => reader.checkpoint(code),
      lengths: (codes) => reader.lengths(codes),
      idle: (stage, since) => reader.idle(stage, since),
      playingOn: () => reader.playingOn(),
      list: (after, limit) => reader.list(after, limit),
      usage: () => reader.usage(),
      select: (statement) => reader.select(statement),
      change: (statements) => writer.change(statements),
      append: (appends) => writer.append(appends),
      touch: (codes, date) => writer.touch(codes, date),
      delete: (code, idleSince) => writer.delete(code, idleSince),
      deleteAll: (codes) => writer.deleteAll(codes),
      probe: () => writer.probe(),
      async close() {
        await reader.close();
        await writer.close();
        await stop();
      },
    };
  } catch (error) {
    await stop();
    // An error keeps its message between threads, but not its class.
    throw new OperatorError(messageOf(error));
  }
}
