import { networkInterfaces } from 'node:os';
import type { Settings } from './settings.ts';

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tailscale|zt)/;

/** This machine's IPv4 addresses, with the one most likely to be on the same Wi-Fi as its guests first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
}

export const listensEverywhere = ({ HOST }: Settings): boolean =>
  !HOST || HOST === '0.0.0.0' || HOST === '::';

/** The base of invitation links. It is worked out each time, since a laptop changes networks. */
export function publicUrl(settings: Settings, port: number): string {
  const host = (listensEverywhere(settings) ? lanAddresses()[0] : settings.HOST) ?? 'localhost';
  return settings.PUBLIC_URL ?? `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
