import type { Page } from '@playwright/test';
import type { Inbox, PushService } from '@tableside/server/testing';

/** Chromium drops a notification from its list if the list is read while that one is being shown. So the two take turns. */
function showUnderLock() {
  self.registration.showNotification = (...details) =>
    navigator.locks.request('notifications', () =>
      ServiceWorkerRegistration.prototype.showNotification.apply(self.registration, details),
    );
}

/**
 * Makes the stand-in this browser's push service. Subscribing is the one step that is replaced: each message is handed to the
 * real service worker, as the browser would hand it.
 */
export async function pushThrough(service: PushService, page: Page): Promise<Inbox[]> {
  const context = page.context();
  const inboxes: Inbox[] = [];
  // It has a page of its own, so that it outlasts the one under test.
  const devtools = await context.newCDPSession(await context.newPage());
  let registered: { registrationId: string; scopeURL: string };
  devtools.on(
    'ServiceWorker.workerRegistrationUpdated',
    ({ registrations }) => (registered = registrations[0] ?? registered),
  );
  await devtools.send('ServiceWorker.enable');
  const deliver = async (data: string) => {
    await workerOf(page).evaluate(showUnderLock);
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: new URL(registered.scopeURL).origin,
      registrationId: registered.registrationId,
      data,
    });
  };
  await context.exposeFunction(
    'subscribeAtStandIn',
    (key: string) => (inboxes[0] ??= service.subscribe(key, deliver)).subscription,
  );
  await context.addInitScript(() => {
    if (!('PushManager' in window)) return;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      const subscription = await window.subscribeAtStandIn(applicationServerKey);
      return { toJSON: () => subscription };
    };
  });
  await page.bringToFront();
  return inboxes;
}

export const workerOf = (page: Page) => page.context().serviceWorkers()[0];

export const notificationsOf = (page: Page) =>
  workerOf(page).evaluate(async () =>
    (await navigator.locks.request('notifications', () => self.registration.getNotifications())).map(
      ({ title, body, renotify }) => ({
        title,
        body,
        renotify,
      }),
    ),
  );
