import { expect, test } from 'vitest';
import { lanAddresses, publicUrls } from './addresses.ts';
import { readSettings } from './settings.ts';

const on = (address, rest = {}) => [
  { family: 'IPv4', address, mac: '3c:22:fb:00:11:22', netmask: '255.255.255.0', ...rest },
];
const TUNNEL = { mac: '00:00:00:00:00:00', netmask: '255.255.255.255' };
const WI_FI = '192.168.1.20';

test.each([
  ['Docker, with no route out', on('172.17.0.1'), undefined],
  ['a host-only network', on('192.168.56.1'), undefined],
  ['Tailscale', on('100.101.102.103', TUNNEL), WI_FI],
  ['a VPN that has the default route', on('10.8.0.6', TUNNEL), '10.8.0.6'],
  ['a second card that leads nowhere', on('10.0.0.7'), WI_FI],
])('Wi-Fi comes before %s, whatever they are called', (_, other, routed) => {
  const interfaces = { a: on('127.0.0.1', { internal: true }), b: other, c: on('169.254.3.3'), d: on(WI_FI) };
  expect(lanAddresses(interfaces, routed)).toEqual([WI_FI, other[0].address]);
});

test('links begin with PUBLIC_URL, or else with HOST', async () => {
  expect(await publicUrls(readSettings({ PUBLIC_URL: 'https://example.org/games/' }), 3000)).toEqual([
    'https://example.org/games',
  ]);
  expect(await publicUrls(readSettings({ HOST: '::1' }), 3000)).toEqual(['http://[::1]:3000']);
});
