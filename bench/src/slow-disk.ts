// Loaded into every thread of a server before its own code. Each commit then blocks, as it would on a slow disk.
import Database from 'libsql';

const SYNC_MS = 100;

const { prepare } = Database.prototype as Database.Database;
const never = new Int32Array(new SharedArrayBuffer(4));

Object.assign(Database.prototype, {
  prepare(this: Database.Database, sql: string) {
    const statement = prepare.call(this, sql);
    if (sql !== 'COMMIT') return statement;
    return { run: () => (Atomics.wait(never, 0, 0, SYNC_MS), statement.run([])) };
  },
});
