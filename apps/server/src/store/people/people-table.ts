import type { Badge, Device, Me, Profile } from '@tableside/protocol';
import type { Sql, Statement } from '../store.ts';

export interface StoredDevice extends Omit<Device, 'current'> {
  /** Null once it has been signed out. */
  person: string | null;
}

export type NewStoredDevice = StoredDevice & { hash: string };

const DEVICE = 'SELECT id, person, browser, system, seen_at FROM devices';
type DeviceRow = [string, string | null, string | null, string | null, number | string];

const addDevice = ({ id, hash, person, browser, system, seenAt }: NewStoredDevice): Statement => [
  'INSERT INTO devices VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING',
  [id, hash, person, browser, system, seenAt],
];

const addRecovery = (person: string, hash: string): Statement => [
  'INSERT INTO recoveries VALUES ($1, $2)',
  [hash, person],
];

/** Nobody who has a place, or has been seen since the date `$1`. */
const UNUSED = `
  SELECT id FROM people
  WHERE NOT EXISTS (SELECT 1 FROM places WHERE person = people.id)
    AND NOT EXISTS (SELECT 1 FROM devices WHERE person = people.id AND seen_at >= $1)`;

/** People, with their devices and their recovery codes. */
export class PeopleTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async create(first: NewStoredDevice & { person: string }, recoveryHash: string): Promise<void> {
    await this.#sql.change([
      ['INSERT INTO people (id) VALUES ($1)', [first.person]],
      addRecovery(first.person, recoveryHash),
      addDevice(first),
    ]);
  }

  async profile(person: string): Promise<Pick<Me, 'name' | 'badge' | 'recoveryAt'>> {
    const [row] = await this.#sql.select([
      'SELECT name, badge, recovery_at FROM people WHERE id = $1',
      [person],
    ]);
    const [name = null, badge = null, at = null] = (row ?? []) as [string?, Badge?, string?];
    return { name, badge, recoveryAt: at === null ? null : Number(at) };
  }

  async setProfile(person: string, { name, badge }: Profile): Promise<void> {
    const changes: Statement[] = [];
    if (name !== undefined) changes.push(['UPDATE people SET name = $2 WHERE id = $1', [person, name]]);
    if (badge !== undefined) changes.push(['UPDATE people SET badge = $2 WHERE id = $1', [person, badge]]);
    if (changes.length > 0) await this.#sql.change(changes);
  }

  async deviceWith(column: 'id' | 'hash', value: string): Promise<StoredDevice | undefined> {
    return (await this.#devices([`${DEVICE} WHERE ${column} = $1`, [value]]))[0];
  }

  /** The one that was seen last comes first. */
  devicesOf(person: string): Promise<StoredDevice[]> {
    return this.#devices([`${DEVICE} WHERE person = $1 ORDER BY seen_at DESC, id`, [person]]);
  }

  async addDevice(device: NewStoredDevice): Promise<void> {
    await this.#sql.change([addDevice(device)]);
  }

  async markSeen(device: string, date: number): Promise<void> {
    await this.#sql.change([['UPDATE devices SET seen_at = $2 WHERE id = $1', [device, date]]]);
  }

  /** Its guests go to the device that it is signed out `by`. If it signs itself out, their places are nobody's. */
  async signOut(person: string, device: string, by: string, date: number): Promise<void> {
    await this.#sql.change([
      [
        'UPDATE devices SET person = NULL, browser = NULL, system = NULL, seen_at = $2 WHERE id = $1',
        [device, date],
      ],
      ['UPDATE places SET guest_on = $3 WHERE person = $1 AND guest_on = $2', [person, device, by]],
      ['DELETE FROM places WHERE person = $1 AND guest_on = $2', [person, device]],
      ['DELETE FROM subscriptions WHERE device = $1', [device]],
      ['INSERT INTO sign_outs VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET count = sign_outs.count + 1', []],
    ]);
  }

  /** How many there have ever been. By this a server learns that another has signed a device out. */
  async signOuts(): Promise<number> {
    return Number((await this.#sql.select(['SELECT count FROM sign_outs', []]))[0]?.[0] ?? 0);
  }

  async recoveredBy(hash: string): Promise<string | undefined> {
    const [row] = await this.#sql.select(['SELECT person FROM recoveries WHERE hash = $1', [hash]]);
    return row?.[0] as string | undefined;
  }

  async replaceRecovery(person: string, hash: string, date: number): Promise<void> {
    await this.#sql.change([
      ['UPDATE people SET recovery_at = $2 WHERE id = $1', [person, date]],
      ['DELETE FROM recoveries WHERE person = $1', [person]],
      addRecovery(person, hash),
    ]);
  }

  /** All that one person has becomes the other's. The recovery codes of both go on working. */
  async merge(from: string, into: string): Promise<void> {
    const kept = ['name', 'badge', 'recovery_at'].map(
      (column) => `${column} = coalesce(${column}, (SELECT ${column} FROM people WHERE id = $1))`,
    );
    await this.#sql.change([
      [`UPDATE people SET ${kept.join()} WHERE id = $2`, [from, into]],
      ...['devices', 'places', 'recoveries'].map((table): Statement => [
        `UPDATE ${table} SET person = $2 WHERE person = $1`,
        [from, into],
      ]),
      ['DELETE FROM people WHERE id = $1', [from]],
    ]);
  }

  /** Deletes the people who have no place and have not been seen since one date, and the devices that were signed out before another. */
  async sweep(unseenSince: number, signedOutBefore: number): Promise<void> {
    await this.#sql.change([
      [`DELETE FROM recoveries WHERE person IN (${UNUSED})`, [unseenSince]],
      [`DELETE FROM devices WHERE person IN (${UNUSED})`, [unseenSince]],
      [`DELETE FROM people WHERE id IN (${UNUSED})`, [unseenSince]],
      ['DELETE FROM devices WHERE person IS NULL AND seen_at < $1', [signedOutBefore]],
      ['DELETE FROM subscriptions WHERE NOT EXISTS (SELECT 1 FROM devices WHERE id = device)', []],
    ]);
  }

  async #devices(statement: Statement): Promise<StoredDevice[]> {
    const rows = (await this.#sql.select(statement)) as DeviceRow[];
    return rows.map(([id, person, browser, system, at]) => ({
      id,
      person,
      browser,
      system,
      seenAt: Number(at),
    }));
  }
}
