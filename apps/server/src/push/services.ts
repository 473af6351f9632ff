// An endpoint is an address that a stranger chose and that this server will call, so only known ones are taken.
import type { Settings } from '../platform/settings.ts';

const APPLE = '.push.apple.com';

/** The push services of Chrome, Chromium, Firefox, Edge and Safari. One that begins with a dot takes any name under it. */
const BROWSERS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  '.push.services.mozilla.com',
  '.notify.windows.com',
  APPLE,
];

/** The service that an endpoint is at, if it is one that may be called. */
export function serviceOf(endpoint: string, { PUSH_HOSTS }: Settings): string | undefined {
  if (PUSH_HOSTS === 'off' || !URL.canParse(endpoint)) return undefined;
  const { protocol, username, password, hostname, port } = new URL(endpoint);
  if (protocol !== 'https:' || username || password) return undefined;
  if (PUSH_HOSTS.includes(hostname)) return hostname;
  const isAt = (name: string): boolean =>
    name.startsWith('.') ? hostname.endsWith(name) : hostname === name;
  return port === '' ? BROWSERS.find(isAt) : undefined;
}

/** Safari has to show every push, so one that only takes an alert down would be another alert. */
export const showsEveryPush = (service: string): boolean => service === APPLE;
