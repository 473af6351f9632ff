import type { ConnectionStatus } from '@tableside/client';
import { server } from '../platform/server.svelte.ts';
import { t as common } from '../words/common.ts';
import { t } from '../words/room.ts';

/** A restart, or a phone that changes networks, is over sooner than this. */
const LASTING_MS = 8000;
/** A room is shown while its socket opens. Even from far away, that takes less than this. */
const OPENING_MS = 3000;

/** Whether the server is likely to be on somebody else's own computer. One that is always on has an address set for it. */
export function isOnHostsLaptop(): boolean {
  const { info } = server;
  return !info?.switchUrl && (!info?.configured || info.shared);
}

/**
 * Follows a connection, and says what has probably happened while it is down. Call it as a component is set up.
 * `onback` hears of the end of an outage that has lasted.
 */
export function watchOutage(status: () => ConnectionStatus, onback?: () => void): () => string | undefined {
  const isDown = $derived(status() === 'offline');
  let lasts = $state(false);
  $effect(() => {
    if (!isDown) return undefined;
    const since = Date.now();
    const timer = setTimeout(() => (lasts = true), LASTING_MS);
    return () => {
      clearTimeout(timer);
      lasts = false;
      if (Date.now() - since >= LASTING_MS) onback?.();
      // It may have been down for an upgrade.
      void server.ask();
    };
  });
  const isOpening = $derived(status() === 'connecting');
  let isLate = $state(false);
  $effect(() => {
    if (!isOpening) return undefined;
    const timer = setTimeout(() => (isLate = true), OPENING_MS);
    return () => {
      clearTimeout(timer);
      isLate = false;
    };
  });
  return () => {
    if (isDown) return t(lasts && navigator.onLine && isOnHostsLaptop() ? 'asleep' : 'offline');
    return isLate ? common('connecting') : undefined;
  };
}
