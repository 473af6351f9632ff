import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readSettings } from '../platform/settings.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { findProgram, toInstall } from './programs.ts';

afterEach(() => void vi.unstubAllEnvs());

const settingsOf = (env = {}) => readSettings({ DATA_DIR: '.', ...env });

/** The files are empty, and nothing runs them. */
function among(installed: string[], env = {}) {
  const folder = scratchFolder();
  for (const name of installed) writeFileSync(join(folder, name), '', { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  return findProgram(settingsOf(env));
}

test.each([
  [['tailscale', 'cloudflared'], { SHARE: 'on' }, 'cloudflared'],
  [['tailscale'], {}, 'tailscale'],
  [['tailscale', 'cloudflared'], { SHARE: ' Tailscale ' }, 'tailscale'],
  [['tailscale'], { SHARE: 'cloudflared' }, undefined],
  [['cloudflared'], { SHARE: 'true', SHARE_COMMAND: 'other {port}' }, 'command'],
])('with %j installed and %j, the program is %s', async (installed, env, name) => {
  expect((await among(installed, env))?.name).toBe(name);
});

test.each([
  [
    'cloudflared',
    'INF |  https://calm-red-fox-den.trycloudflare.com          |',
    'https://calm-red-fox-den.trycloudflare.com',
  ],
  ['cloudflared', 'INF subject to terms (https://www.cloudflare.com/website-terms/), and', undefined],
  ['cloudflared', 'Post "https://api.trycloudflare.com/tunnel": EOF', undefined],
  ['tailscale', 'https://laptop.tail1a2b.ts.net/', 'https://laptop.tail1a2b.ts.net'],
  ['tailscale', '         https://login.tailscale.com/f/funnel?node=n1', undefined],
  ['tailscale', 'See https://tailscale.com/s/no-funnel', undefined],
])('%s printing %j gives the address %s', async (name, line, address) => {
  expect((await among([name]))!.read(line).address).toBe(address);
});

test.each([
  ['tunneled, https://a1.example.org.', 'https://a1.example.org'],
  ['{"url":"https://a1.example.org:8443/","to":"https://b.example.org"}', 'https://a1.example.org:8443'],
  ['Forwarding (https://example.org/games/) -> http://localhost:1', 'https://example.org/games'],
  ['http://a1.example.org', undefined],
])("the host's own command printing %j gives the address %s", async (line, address) => {
  expect((await among([], { SHARE_COMMAND: 'other {port}' }))!.read(line).address).toBe(address);
});

test.each([
  ['darwin', 'arm64', 'on', /^brew install cloudflared$/],
  ['win32', 'x64', 'on', /^winget install --id Cloudflare\.cloudflared$/],
  ['linux', 'x64', 'on', /cloudflared-linux-amd64 /],
  ['linux', 'arm64', 'on', /cloudflared-linux-arm64 /],
  ['win32', 'x64', 'tailscale', /Tailscale\.Tailscale$/],
])('on %s and %s, SHARE=%s is installed with %s', (platform, arch, SHARE, command) => {
  expect(toInstall(settingsOf({ SHARE }), { platform, arch }).install).toMatch(command);
});
