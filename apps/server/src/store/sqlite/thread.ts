// What runs in each of the store's two threads.
import { parentPort, workerData } from 'node:worker_threads';
import { expose, proxy, type Endpoint, type ProxyMarked } from 'comlink';
import { openExisting } from './files.ts';
import { SqliteReader } from './sqlite-reader.ts';
import { SqliteStore } from './sqlite-store.ts';

const opener = {
  writer: (folder: string): SqliteStore & ProxyMarked => proxy(new SqliteStore(folder)),
  reader(folder: string): SqliteReader & ProxyMarked {
    const db = openExisting(folder);
    db.exec('PRAGMA query_only = ON; PRAGMA busy_timeout = 2000');
    return proxy(new SqliteReader(db, folder));
  },
};

export type Opener = typeof opener;

expose(opener, workerData as Endpoint);
// The thread ends itself, between calls: libsql aborts the whole process if it is terminated during one.
parentPort?.once('message', () => process.exit());
