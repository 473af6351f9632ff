import type { Room } from '@tableside/protocol';
import { preferences } from './storage/preferences.svelte.ts';
import { api, BASE } from './router.svelte.ts';

export const isLoopback = (url: string): boolean =>
  /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

export const inviteFragment = (invite: string | null | undefined): string =>
  invite ? `#invite=${invite}` : '';

/** Another page of a room, on the address that this one was opened on. */
export const pageOf = ({ code, invite }: Room, page: string): string =>
  `${BASE}r/${code}/${page}${inviteFragment(invite)}`;

/** What links could begin with, the best first. The address that this page was opened on has proved that it works, unless it is this machine's own. */
export async function bases(): Promise<string[]> {
  const server = await api.server();
  const useServers =
    server.ok && !isLoopback(server.value.url) && (server.value.configured || isLoopback(BASE));
  return useServers ? [server.value.url, ...server.value.others].map((url) => `${url}/`) : [BASE];
}

/** The address that the host has chosen, while the machine still has it. */
export const chosenBase = (choices: string[]): string =>
  choices.find((base) => base === preferences.base) ?? choices[0] ?? BASE;

export const linkOn = (choices: string[], code: string, section: 'r' | 't' = 'r'): string =>
  `${chosenBase(choices)}${section}/${code}`;
