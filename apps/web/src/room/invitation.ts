import type { Room } from '@tableside/protocol';
import { api, BASE } from '../router.svelte.ts';

export const isLoopback = (url: string): boolean =>
  /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

export const inviteFragment = (invite: string | null | undefined): string =>
  invite ? `#invite=${invite}` : '';

/** Another page of a room, on the address that this one was opened on. */
export const pageOf = ({ code, invite }: Room, page: string): string =>
  `${BASE}r/${code}/${page}${inviteFragment(invite)}`;

/** The address that this page was opened on has proved that it works, unless it is this machine's own. */
export async function roomLink(code: string): Promise<string> {
  const server = await api.server();
  const useServers =
    server.ok && !isLoopback(server.value.url) && (server.value.configured || isLoopback(BASE));
  return `${useServers ? `${server.value.url}/` : BASE}r/${code}`;
}
