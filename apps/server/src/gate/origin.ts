import type { IncomingMessage } from 'node:http';
import { isOwnHost } from '../platform/addresses.ts';
import type { Context } from './context.ts';
import { trustFor } from './trust.ts';

/** Lets in programs, which send no origin, and this server's own pages under any name. Keeps other sites out. */
export function originAllowed(request: IncomingMessage, { settings, sharing }: Context): boolean {
  const { headers, socket } = request;
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, protocol } = new URL(headers.origin);
  const forwarded = trustFor(request, settings)(socket.remoteAddress ?? '', 0)
    ? String(headers['x-forwarded-host'] ?? '').split(',')[0]
    : undefined;
  const isOrigin = (name: string | undefined): boolean =>
    !!name && URL.canParse(`${protocol}//${name}`) && new URL(`${protocol}//${name}`).host === host;
  const published = [settings.PUBLIC_URL, sharing.url].map((url) => url && new URL(url).host);
  return [headers.host, forwarded, ...published].some(isOrigin) || isOwnHost(host, socket.localPort);
}
