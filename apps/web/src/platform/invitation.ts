import { inviteFragment, type Reach, type Room, type ServerInfo } from '@tableside/protocol';
import { preferences } from './storage/preferences.svelte.ts';
import { BASE } from './router.svelte.ts';
import { server } from './server.svelte.ts';

const isLoopback = (url: string): boolean =>
  /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** Another page of a room, on the address that this one was opened on. */
export const pageOf = ({ code, invite }: Room, page: string): string =>
  `${BASE}r/${code}/${page}${inviteFragment(invite)}`;

/** What links could begin with, the best first. The address that this page was opened on has proved that it works, unless it is this machine's own. */
export function basesOf(info: ServerInfo | undefined): string[] {
  const useServers = info && info.reach !== 'machine' && (info.configured || isLoopback(BASE));
  return useServers ? [info.url, ...info.others].map((url) => `${url}/`) : [BASE];
}

export const bases = async (): Promise<string[]> => basesOf(await server.ask());

/** Who can open a link. One over HTTPS has come by some proxy, which the server need not know of. */
export function reachOf(link: string): Reach {
  if (server.info?.shared) return 'anywhere';
  if (isLoopback(link)) return 'machine';
  return link.startsWith('https:') || server.info?.reach === 'anywhere' ? 'anywhere' : 'network';
}

/** The address that the host has chosen, while the machine still has it. */
export const chosenBase = (choices: string[]): string =>
  choices.find((base) => base === preferences.base) ?? choices[0] ?? BASE;

export const linkOn = (choices: string[], code: string, section: 'r' | 't' = 'r'): string =>
  `${chosenBase(choices)}${section}/${code}`;
