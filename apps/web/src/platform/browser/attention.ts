// Ways to reach someone who is looking at another tab.
import { preferences } from '../storage/preferences.svelte.ts';
import { BASE } from '../router.svelte.ts';

/** Browsers keep notifications for HTTPS, and Android's for a service worker. */
export const canNotify = (): boolean =>
  isSecureContext && 'Notification' in window && !/Android/.test(navigator.userAgent);

export function notify(words: string): void {
  if (!preferences.notify || document.hasFocus() || !canNotify()) return;
  const notification = new Notification(words, {
    body: document.title,
    icon: `${BASE}icon-512.png`,
    tag: location.pathname,
  });
  notification.onclick = () => {
    focus();
    notification.close();
  };
}

/** Marks the tab's icon, until the returned function is called. */
export function markIcon(): () => void {
  const icon = document.querySelector('link[rel=icon]');
  icon?.setAttribute('href', `${BASE}icon-turn.svg`);
  return () => icon?.setAttribute('href', `${BASE}icon.svg`);
}
