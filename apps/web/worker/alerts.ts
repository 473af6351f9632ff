import type { Alert } from '@tableside/protocol';
import { takeDown } from './shared/notifications.ts';
import { wordsAt, type Words } from './shared/words.ts';

declare const self: ServiceWorkerGlobalScope;

/** A browser that finds nothing on show after a push shows a notification of its own, so a clearing one stays this long. */
const CLEARING_MS = 1000;

function sentenceOf(alert: Alert, { locale, alerts }: Words): string {
  if (alert.kind !== 'reminder') return alerts[alert.kind];
  const time = new Date(alert.due).toLocaleString(locale, {
    weekday: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
  return alerts.reminder.replace('{time}', time);
}

/** The latest alert about each room, so that a clearing one does not take down the next. */
const latest = new Map<string, Alert>();
let lastChange: Promise<unknown> = Promise.resolve();

/** Pushes can arrive together, and each change to the notifications must see the one before it. */
function inTurn(change: () => Promise<unknown>): Promise<unknown> {
  return (lastChange = lastChange.then(change, change));
}

export const showAlert = (alert: Alert): Promise<unknown> => inTurn(() => show(alert));

async function takeDownIfLatest(alert: Alert): Promise<void> {
  if (latest.get(alert.room) === alert) await takeDown(self.registration, alert.room);
}

/** A room has one notification at a time. */
async function show(alert: Alert): Promise<void> {
  const { scope } = self.registration;
  const words = await wordsAt(scope);
  const clears = alert.kind === 'clear';
  latest.set(alert.room, alert);
  // One that takes the place of another makes no sound without `renotify`, and Firefox does not have that.
  if (!clears && !('renotify' in Notification.prototype)) await takeDown(self.registration, alert.room);
  const options: NotificationOptions & { renotify: boolean } = {
    body: words && sentenceOf(alert, words),
    lang: words?.locale,
    icon: `${scope}icon-512.png`,
    tag: alert.room,
    data: `${alert.url ? `${alert.url}/` : scope}r/${alert.room}`,
    renotify: !clears,
    ...(clears && { silent: true }),
  };
  await self.registration.showNotification(alert.title, options);
  if (clears) setTimeout(() => void inTurn(() => takeDownIfLatest(alert)), CLEARING_MS);
}

/** Goes to the window that has the room open, or else opens one. */
export async function openTable(notification: Notification): Promise<void> {
  notification.close();
  const url = String(notification.data);
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find((each) => each.url.split(/[?#]/)[0] === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}
