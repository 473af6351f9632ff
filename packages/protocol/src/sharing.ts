/** Who can open a link: only the server's own machine, those on its network, or anyone. */
export type Reach = 'machine' | 'network' | 'anywhere';

export interface ServerInfo {
  version: string;
  /** It changes whenever the web app's files do. */
  build: string | null;
  /** The base of invitation links, without a trailing slash. */
  url: string;
  /** The same on this machine's other networks. */
  others: string[];
  /** Whether the host set that address or asked for it, rather than the server finding it. */
  configured: boolean;
  reach: Reach;
  /** Whether `url` is a tunnel's. */
  shared: boolean;
  /** Whether the request came through the tunnel to a server that has no key for creating rooms, and so may create none. */
  joinsOnly: boolean;
  /** The server's address in a browser on its own machine. A visitor is told it only if it is a loopback one. */
  localUrl: string | null;
  /** Where a page on that machine can turn sharing on and off. No other machine can reach it. */
  switchUrl?: string;
  /** The public VAPID key. Null if the server sends no push. */
  pushKey: string | null;
}

/** `command` is the host's own `SHARE_COMMAND`. */
export type TunnelName = 'cloudflared' | 'tailscale' | 'command';

/** How sharing stands, as only whoever started the server is told. */
export type SharingState =
  | { status: 'off' }
  /** `install` is the command that installs the program on this system. */
  | { status: 'missing'; program: TunnelName; install: string }
  | { status: 'opening'; program: TunnelName }
  /** The tunnel's service wants its user to agree at this link first. */
  | { status: 'asking'; program: TunnelName; link: string }
  /** It is being tried again. The `cause` is in English, and may be the program's own words. */
  | { status: 'failing'; program: TunnelName; cause: string }
  | { status: 'on'; program: TunnelName; url: string };
