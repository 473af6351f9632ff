import type { IncomingMessage } from 'node:http';
import { lanAddresses } from '../platform/addresses.ts';
import type { Settings } from '../platform/settings.ts';

/** Lets in programs, which send no origin, and this server's own pages under any name. Keeps other sites out. */
export function originAllowed(
  { headers, socket }: IncomingMessage,
  { PUBLIC_URL, TRUST_PROXY }: Settings,
): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, protocol } = new URL(headers.origin);
  const forwarded = TRUST_PROXY(socket.remoteAddress ?? '', 0)
    ? String(headers['x-forwarded-host'] ?? '').split(',')[0]
    : undefined;
  const isOrigin = (name: string | undefined): boolean =>
    !!name && URL.canParse(`${protocol}//${name}`) && new URL(`${protocol}//${name}`).host === host;
  if ([headers.host, forwarded, PUBLIC_URL && new URL(PUBLIC_URL).host].some(isOrigin)) return true;
  return ['localhost', '127.0.0.1', ...lanAddresses()].some((name) =>
    isOrigin(`${name}:${socket.localPort}`),
  );
}
