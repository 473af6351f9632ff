import { api, BASE } from '../router.svelte.ts';

export const isLoopback = (url: string): boolean =>
  /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** The address that this page was opened on has proved that it works, unless it is this machine's own. */
export async function roomLink(code: string): Promise<string> {
  const server = await api.server();
  const useServers =
    server.ok && !isLoopback(server.value.url) && (server.value.configured || isLoopback(BASE));
  return `${useServers ? `${server.value.url}/` : BASE}r/${code}`;
}
