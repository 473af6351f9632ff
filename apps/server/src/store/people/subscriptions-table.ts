import type { Subscription } from '@tableside/protocol';
import type { Sql } from '../store.ts';

export interface StoredSubscription extends Subscription {
  device: string;
  /** Whether it was made at a tunnel's address. */
  byTunnel: boolean;
}

export interface Subscriber extends StoredSubscription {
  /** Whether its person has no other. */
  isOnlyDevice: boolean;
}

interface KeyPair {
  publicKey: string;
  privateKey: string;
}

/** A guest's place is on one device only. */
const SUBSCRIBERS = `
  SELECT device, endpoint, p256dh, auth, by_tunnel, (SELECT count(*) FROM devices AS own WHERE own.person = places.person)
  FROM places JOIN devices ON devices.person = places.person JOIN subscriptions ON device = devices.id
  WHERE holder = $1 AND (guest_on IS NULL OR guest_on = device)`;
type SubscriberRow = [string, string, string, string, number, number | string];

const PUT = `
  INSERT INTO subscriptions VALUES ($1, $2, $3, $4, $5)
  ON CONFLICT (device) DO UPDATE
  SET endpoint = excluded.endpoint, p256dh = excluded.p256dh, auth = excluded.auth, by_tunnel = excluded.by_tunnel`;

/** The devices that have asked for alerts, and the keys by which push services know this server. */
export class SubscriptionsTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** An endpoint is one browser, so a device that the browser used to be loses it. */
  async put({ device, endpoint, keys, byTunnel }: StoredSubscription): Promise<void> {
    await this.#sql.change([
      ['DELETE FROM subscriptions WHERE endpoint = $1', [endpoint]],
      [PUT, [device, endpoint, keys.p256dh, keys.auth, Number(byTunnel)]],
    ]);
  }

  async remove(column: 'device' | 'endpoint', value: string): Promise<void> {
    await this.#sql.change([[`DELETE FROM subscriptions WHERE ${column} = $1`, [value]]]);
  }

  async subscribersTo(holder: string): Promise<Subscriber[]> {
    const rows = (await this.#sql.select([SUBSCRIBERS, [holder]])) as SubscriberRow[];
    return rows.map(([device, endpoint, p256dh, auth, byTunnel, devices]) => ({
      device,
      endpoint,
      keys: { p256dh, auth },
      byTunnel: byTunnel === 1,
      isOnlyDevice: Number(devices) === 1,
    }));
  }

  /** The first server that needs a pair draws it, and every server uses that one from then on. */
  async serversKeys(draw: () => KeyPair): Promise<KeyPair> {
    const [row] = await this.#sql.select(['SELECT public_key, private_key FROM push_keys', []]);
    if (row) return { publicKey: String(row[0]), privateKey: String(row[1]) };
    const { publicKey, privateKey } = draw();
    await this.#sql.change([
      ['INSERT INTO push_keys VALUES (1, $1, $2) ON CONFLICT DO NOTHING', [publicKey, privateKey]],
    ]);
    return this.serversKeys(draw);
  }
}
