import type { IncomingMessage } from 'node:http';
import { isOwnHost } from '../platform/addresses.ts';
import type { Settings, Trust } from '../platform/settings.ts';
import { cameByTunnel } from '../sharing/entrance.ts';

/** A tunnel's service puts the visitor's address last in the header. All before that is the visitor's own word. */
const ONE_HOP: Trust = (_, hop) => hop === 0;

/** Which of those who passed a request on are believed about where it came from. */
export const trustFor = (request: IncomingMessage, { TRUST_PROXY }: Settings): Trust =>
  cameByTunnel(request) ? ONE_HOP : TRUST_PROXY;

const PROXY_HEADERS = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

/** Whether a request looks as if a browser on this machine had sent it. A proxy's can look the same. */
export function seemsLocal(request: IncomingMessage): boolean {
  const { headers, socket } = request;
  return (
    !cameByTunnel(request) &&
    socket.remoteAddress === socket.localAddress &&
    !Object.keys(headers).some((name) => PROXY_HEADERS.test(name)) &&
    isOwnHost(headers.host, socket.localPort)
  );
}
