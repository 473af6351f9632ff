// This device's subscription to alerts.
import type { Problem } from '@tableside/protocol';
import { takeDown } from '../../worker/shared/notifications.ts';
import { needsHomeScreen } from '../platform/browser/home-screen.ts';
import { BASE, peopleApi } from '../platform/router.svelte.ts';
import { server } from '../platform/server.svelte.ts';
import { preferences } from '../platform/storage/preferences.svelte.ts';
import { person } from './person.svelte.ts';

/** A browser that cannot reach its push service may never answer. */
const PATIENCE_MS = 20_000;

export type Obstacle = 'server' | 'http' | 'homeScreen' | 'browser' | 'blocked' | 'unanswered' | 'service';

/** Why this device cannot be alerted, as far as that is known without trying. */
export function obstacle(): Obstacle | undefined {
  if (server.info?.pushKey === null) return 'server';
  if (!isSecureContext) return 'http';
  if (needsHomeScreen()) return 'homeScreen';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return 'browser';
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

export const areAlertsOn = (): boolean =>
  preferences.notify && !obstacle() && Notification.permission === 'granted';

const ownRegistration = async (): Promise<ServiceWorkerRegistration | undefined> =>
  navigator.serviceWorker?.getRegistration(BASE).catch(() => undefined);

/** A browser refuses a second key while it has a subscription for another, as after the server was given new data. */
async function subscribeWith(applicationServerKey: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return subscribe().catch(async (error: unknown) => {
    const earlier = await pushManager.getSubscription();
    if (!earlier || (error as Error).name !== 'InvalidStateError') throw error;
    await earlier.unsubscribe();
    return subscribe();
  });
}

async function subscribe(): Promise<Obstacle | Problem | undefined> {
  const key = (server.info ?? (await server.ask()))?.pushKey;
  if (!key) return 'server';
  const tooLong = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const subscription = await Promise.race([subscribeWith(key).catch(() => undefined), tooLong]);
  if (!subscription) return 'service';
  const stored = await peopleApi.setPush(
    person.token ?? (await person.become()) ?? '',
    subscription.toJSON(),
  );
  return stored.ok ? undefined : stored.error;
}

/** Answers with what stood in the way, if anything did. Call it straight from a press, or Safari will not ask. */
export async function turnAlertsOn(): Promise<Obstacle | Problem | undefined> {
  const known = obstacle();
  if (known) return known;
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') return permission === 'denied' ? 'blocked' : 'unanswered';
  const fault = await subscribe();
  preferences.notify = !fault;
  return fault;
}

/** If the server cannot be told now, the push service tells it that the subscription is gone. */
export async function turnAlertsOff(): Promise<void> {
  preferences.notify = false;
  const subscription = await (await ownRegistration())?.pushManager.getSubscription();
  await subscription?.unsubscribe().catch(() => undefined);
  if (person.token) await peopleApi.setPush(person.token);
}

/** A browser may replace its subscription at any time, and a server may have dropped it. */
export async function renewAlerts(): Promise<void> {
  if (areAlertsOn()) await subscribe();
}

export async function clearAlert(code: string): Promise<void> {
  const registration = areAlertsOn() ? await ownRegistration() : undefined;
  if (registration) await takeDown(registration, code);
}
