// The tunnel programs: how each is started, how its output is read, and how it is installed.
import { devNull } from 'node:os';
import type { TunnelName } from '@tableside/protocol';
import which from 'which';
import type { Settings } from '../platform/settings.ts';

/** What a line of a program's output may hold. */
interface Clue {
  address?: string;
  /** A link at which its user has to agree before it goes on. */
  permission?: string;
}

export interface Program {
  name: TunnelName;
  /** A file and its arguments, or one line for the shell. */
  command(port: number): string[] | string;
  read(line: string): Clue;
}

type Known = Exclude<TunnelName, 'command'>;

/**
 * It prints links to its terms and its manual too, and to its API when that fails. The address stands in a box. It is given an
 * empty configuration, since the rules in the host's own would take the place of `--url`.
 */
const cloudflared = (file: string): Program => ({
  name: 'cloudflared',
  command: (port) => [
    file,
    'tunnel',
    '--config',
    devNull,
    '--no-autoupdate',
    '--url',
    `http://127.0.0.1:${port}`,
  ],
  read: (line) => ({
    address:
      /\|\s+(https:\/\/[^\s/]+)\s+\|/.exec(line)?.[1] ??
      /https:\/\/(?!api\.)[\w-]+\.trycloudflare\.com\b/.exec(line)?.[0],
  }),
});

/** Without `--bg`, the funnel lasts only as long as the program. */
const tailscale = (file: string): Program => ({
  name: 'tailscale',
  command: (port) => [file, 'funnel', String(port)],
  read: (line) => ({
    address: /^(https:\/\/[^\s/]+)\/?\s*$/.exec(line)?.[1],
    permission: /https:\/\/login\.tailscale\.com\/\S+/.exec(line)?.[0],
  }),
});

const ownCommand = (command: string): Program => ({
  name: 'command',
  command: (port) => command.replaceAll('{port}', String(port)),
  read: (line) => ({
    address: /https:\/\/[\w.:[\]-]*[\w\]](\/[\w/~-]*)?/.exec(line)?.[0].replace(/\/+$/, ''),
  }),
});

/** In the order of preference: cloudflared needs no account. The Mac's Tailscale app puts nothing on the PATH. */
const KNOWN: { name: Known; file: string; at: (file: string) => Program }[] = [
  { name: 'cloudflared', file: 'cloudflared', at: cloudflared },
  { name: 'tailscale', file: 'tailscale', at: tailscale },
  { name: 'tailscale', file: '/Applications/Tailscale.app/Contents/MacOS/Tailscale', at: tailscale },
];

const chosenIn = ({ SHARE }: Settings): Known | undefined =>
  SHARE === 'cloudflared' || SHARE === 'tailscale' ? SHARE : undefined;

/** The program that the settings ask for, or else the first that is installed. */
export async function findProgram(settings: Settings): Promise<Program | undefined> {
  const chosen = chosenIn(settings);
  if (settings.SHARE_COMMAND && !chosen) return ownCommand(settings.SHARE_COMMAND);
  for (const { file, at } of KNOWN.filter(({ name }) => name === (chosen ?? name))) {
    const path = await which(file, { nothrow: true });
    if (path) return at(path);
  }
  return undefined;
}

const CLOUDFLARES_NAME_FOR: Record<string, string> = { x64: 'amd64', ia32: '386' };

function installCloudflared(platform: string, arch: string): string {
  if (platform === 'darwin') return 'brew install cloudflared';
  if (platform === 'win32') return 'winget install --id Cloudflare.cloudflared';
  const release = `https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux-${CLOUDFLARES_NAME_FOR[arch] ?? arch}`;
  return `sudo curl -fLo /usr/local/bin/cloudflared ${release} && sudo chmod +x /usr/local/bin/cloudflared`;
}

function installTailscale(platform: string): string {
  if (platform === 'darwin') return 'brew install --cask tailscale-app';
  if (platform === 'win32') return 'winget install --id Tailscale.Tailscale';
  return 'curl -fsSL https://tailscale.com/install.sh | sh';
}

/** What a host who has no program should install, and the command that does it. */
export function toInstall(
  settings: Settings,
  { platform, arch }: { platform: string; arch: string } = process,
): { program: Known; install: string } {
  const program = chosenIn(settings) ?? 'cloudflared';
  const install = program === 'tailscale' ? installTailscale(platform) : installCloudflared(platform, arch);
  return { program, install };
}
