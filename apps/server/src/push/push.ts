import { ECDH } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { failuresOf, type Ack, type Alert, type Clock, type Subscription } from '@tableside/protocol';
import type { Logger } from 'pino';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Settings } from '../platform/settings.ts';
import type { Alerts, Telling } from '../rooms/live/alerter.ts';
import { withFaultsMarked } from '../store/faults.ts';
import { SubscriptionsTable } from '../store/people/subscriptions-table.ts';
import type { Sql } from '../store/store.ts';
import { deliver, type Message, type Outcome } from './delivery.ts';
import { Outbox } from './outbox.ts';
import { serviceOf, showsEveryPush } from './services.ts';

const refuse = failuresOf({
  invalid: {
    'push-off': 'Whoever runs this server has turned notifications off.',
    'push-host':
      "This server does not send to that browser's push service. Whoever runs it can allow {host} with PUSH_HOSTS.",
    'push-keys': 'The keys of that subscription are malformed.',
  },
});

const LAST_CHANCE_MS = 2000;
/** A push service wants some way to reach the sender, and Apple's refuses a local address. */
const NO_CONTACT = 'mailto:tableside@example.org';

function isPublicKey(p256dh: string): boolean {
  try {
    return ECDH.convertKey(p256dh, 'prime256v1', 'base64url', 'base64url') === p256dh;
  } catch {
    return false;
  }
}

interface Needs {
  settings: Settings;
  store: Sql;
  clock: Clock;
  logger: Logger;
  tunnelUrl(): string | undefined;
}

/** Web Push: which devices have asked for alerts, and getting alerts to them. Nothing waits for that. */
export class Push implements Alerts {
  readonly #needs: Needs;
  readonly #table: SubscriptionsTable;
  readonly #outbox: Outbox;
  readonly #posting = new Set<Promise<void>>();
  #keys: VapidKeys | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#table = new SubscriptionsTable(withFaultsMarked(needs.store));
    this.#outbox = new Outbox(needs.clock, (message) => this.#deliver(message));
  }

  /** Null if push is off, or the store cannot be reached. */
  async publicKey(): Promise<string | null> {
    if (this.#needs.settings.PUSH_HOSTS === 'off') return null;
    return (await this.#ownKeys().catch(() => undefined))?.publicKey ?? null;
  }

  /** A device has one subscription, which is the latest. */
  async subscribe(device: string, { endpoint, keys }: Subscription, byTunnel: boolean): Promise<Ack> {
    const { settings } = this.#needs;
    if (settings.PUSH_HOSTS === 'off') return refuse('push-off');
    if (!serviceOf(endpoint, settings)) return refuse('push-host', { host: new URL(endpoint).hostname });
    if (!isPublicKey(keys.p256dh)) return refuse('push-keys');
    await this.#table.put({ device, endpoint, keys, byTunnel });
    return { ok: true };
  }

  async unsubscribe(device: string): Promise<Ack> {
    await this.#table.remove('device', device);
    return { ok: true };
  }

  tell(holder: string, alert: Alert, telling: Telling): void {
    if (this.#needs.settings.PUSH_HOSTS === 'off') return;
    const posting = this.#post(holder, alert, telling)
      .catch((err: unknown) => this.#needs.logger.debug({ room: alert.room, err }, 'Nobody could be alerted'))
      .finally(() => this.#posting.delete(posting));
    this.#posting.add(posting);
  }

  /** What is on its way is given a moment to leave. */
  async close(): Promise<void> {
    await Promise.all(this.#posting);
    await Promise.race([this.#outbox.settled(), sleep(LAST_CHANCE_MS, undefined, { ref: false })]);
    this.#outbox.close();
  }

  async #post(holder: string, alert: Alert, { keptSeconds, isOwnDoing }: Telling): Promise<void> {
    const { settings, tunnelUrl } = this.#needs;
    for (const to of await this.#table.subscribersTo(holder)) {
      const service = serviceOf(to.endpoint, settings);
      if (!service) continue;
      // The page that a turn is taken on clears its own device.
      const isSpared = alert.kind === 'clear' && (showsEveryPush(service) || (isOwnDoing && to.isOnlyDevice));
      const url = to.byTunnel ? tunnelUrl() : undefined;
      if (isSpared) this.#outbox.withdraw(to.device, alert.room);
      else this.#outbox.post({ to, alert: { ...alert, url }, keptSeconds }, service);
    }
  }

  async #deliver(message: Message): Promise<Outcome> {
    const { settings, logger } = this.#needs;
    const subject = settings.PUBLIC_URL?.startsWith('https:') ? settings.PUBLIC_URL : NO_CONTACT;
    const { endpoint } = message.to;
    const service = new URL(endpoint).hostname;
    try {
      const outcome = await deliver(message, { ...(await this.#ownKeys()), subject });
      if (outcome.is === 'gone') await this.#table.remove('endpoint', endpoint);
      if ('why' in outcome) logger.warn({ service, why: outcome.why }, 'A push was not taken');
      return outcome;
    } catch (err) {
      logger.warn({ service, err }, 'A push could not be sent');
      return { is: 'busy', why: String(err) };
    }
  }

  async #ownKeys(): Promise<VapidKeys> {
    return (this.#keys ??= await this.#table.serversKeys(generateVAPIDKeys));
  }
}
