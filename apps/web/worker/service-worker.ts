// The service worker shows alerts, and says why when a page cannot be had. It keeps none of the app, so it cannot serve an old one.
import type { Alert } from '@tableside/protocol';
import { openTable, showAlert } from './alerts.ts';
import { fetchPage, keepIcon } from './pages.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => event.waitUntil(keepIcon().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', (event) => event.waitUntil(showAlert(event.data?.json() as Alert)));
self.addEventListener('notificationclick', (event) => event.waitUntil(openTable(event.notification)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate' && request.method === 'GET') event.respondWith(fetchPage(request));
});
