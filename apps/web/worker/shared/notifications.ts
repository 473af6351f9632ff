/** Closes a room's notifications. Safari keeps no tags, so they are known by the address that they lead to. */
export async function takeDown(registration: ServiceWorkerRegistration, code: string): Promise<void> {
  for (const shown of await registration.getNotifications())
    if (String(shown.data).endsWith(`/r/${code}`)) shown.close();
}
