import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Reach } from '@tableside/protocol';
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

/** Whether a host, as an address or a `Host` header gives it, names this port of this machine. */
export function isOwnHost(host: string | undefined, port: number | undefined): boolean {
  const ending = port === 80 ? '' : `:${port}`;
  const isHost = (name: string): boolean => name + ending === host;
  return ['localhost', '127.0.0.1', '[::1]'].some(isHost) || lanAddresses().some(isHost);
}

export function reachOf(url: string): Reach {
  const name = new URL(url).hostname.replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(name)) {
    if (/(^|\.)localhost$/.test(name)) return 'machine';
    return /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/.test(name) ? 'network' : 'anywhere';
  }
  const range = ipaddr.process(name).range();
  if (range === 'loopback') return 'machine';
  return range === 'unicast' ? 'anywhere' : 'network';
}

const listensEverywhere = ({ HOST }: Settings): boolean => !HOST || HOST === '0.0.0.0' || HOST === '::';

const urlAt = (port: number, host = 'localhost'): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** The server's address in a browser on its own machine. */
export const localUrl = (settings: Settings, port: number): string =>
  urlAt(port, listensEverywhere(settings) ? undefined : settings.HOST);

/** What invitation links could begin with, the best first. They are worked out each time, since a laptop changes networks. */
export async function publicUrls(settings: Settings, port: number): Promise<[string, ...string[]]> {
  if (settings.PUBLIC_URL) return [settings.PUBLIC_URL];
  if (!listensEverywhere(settings)) return [localUrl(settings, port)];
  const [first, ...others] = lanAddresses(networkInterfaces(), await routedAddress());
  return [urlAt(port, first), ...others.map((host) => urlAt(port, host))];
}
