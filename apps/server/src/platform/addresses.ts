import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { Settings } from './settings.ts';

/** It is set aside for documentation, so only the default route leads there. */
const FAR_AWAY = '192.0.2.1';

/** The address of this machine that the default route leaves from. Connecting a UDP socket sends nothing. */
async function routedAddress(): Promise<string | undefined> {
  const socket = createSocket('udp4');
  socket.connect(9, FAR_AWAY);
  const address = await once(socket, 'connect').then(
    () => socket.address().address,
    () => undefined,
  );
  socket.close();
  return address;
}

/** The signs that an address is on a real network with other people, the surest first. */
function merits({ address, mac, netmask }: NetworkInterfaceInfo, routed: string | undefined): boolean[] {
  const isTunnel = mac === '00:00:00:00:00:00' || netmask === '255.255.255.255';
  // On a network that this machine made for its own virtual machines, it is the gateway.
  const isGateway = address.endsWith('.1');
  return [!isTunnel, address === routed, ipaddr.parse(address).range() === 'private', !isGateway];
}

/** This machine's IPv4 addresses, with the one most likely to be on the same Wi-Fi as its guests first. */
export function lanAddresses(interfaces = networkInterfaces(), routed?: string): string[] {
  const rank = (info: NetworkInterfaceInfo): number =>
    merits(info, routed).reduce((sum, has) => sum * 2 + Number(has), 0);
  return Object.values(interfaces)
    .flatMap((addresses = []) => addresses)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((a, b) => rank(b) - rank(a))
    .map(({ address }) => address);
}

export const listensEverywhere = ({ HOST }: Settings): boolean =>
  !HOST || HOST === '0.0.0.0' || HOST === '::';

/** What invitation links could begin with, the best first. They are worked out each time, since a laptop changes networks. */
export async function publicUrls(settings: Settings, port: number): Promise<[string, ...string[]]> {
  if (settings.PUBLIC_URL) return [settings.PUBLIC_URL];
  const urlOf = (host = 'localhost'): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (!listensEverywhere(settings)) return [urlOf(settings.HOST)];
  const [first, ...others] = lanAddresses(networkInterfaces(), await routedAddress());
  return [urlOf(first), ...others.map((host) => urlOf(host))];
}
