// What the terminal tells the host about who can reach the server.
import type { SharingState, TunnelName } from '@tableside/protocol';
import { renderUnicodeCompact } from 'uqr';
import type { Library } from '../library/library.ts';
import { reachOf } from '../platform/addresses.ts';

const WHO_SEES: Record<TunnelName, string> = {
  cloudflared: 'Cloudflare carries the traffic, and can see all of it.',
  tailscale:
    'Tailscale carries the traffic. It sees who connects, and cannot read what they send.\nThe first time, it may take ten minutes before the link works from outside.',
  command: "Whoever runs the tunnel's service carries the traffic, and may be able to see all of it.",
};

const paragraph = (...lines: string[]): string => `\n${lines.join('\n').replace(/^(?=.)/gm, '  ')}\n\n`;

const qrCode = (url: string): string => renderUnicodeCompact(`${url}/`, { border: 2 });

const HOW_TO_SHARE = [
  'For friends elsewhere, press "Invite friends elsewhere" in a lobby on this machine,',
  "or start with: tableside --share (in Tableside's own folder, npm start -- --share)",
];

function invitation([url, ...others]: [string, ...string[]], isSharing: boolean): string[] {
  const reach = reachOf(url);
  const further = isSharing || reach === 'anywhere' ? [] : ['', ...HOW_TO_SHARE];
  if (reach === 'machine')
    return [
      'Other machines cannot reach this address. Join a network, or set HOST or PUBLIC_URL.',
      ...further,
    ];
  return [
    `For your friends:  ${url}/${reach === 'network' ? '  (same Wi-Fi only)' : ''}`,
    ...others.map((other) => `Or, if that fails: ${other}/`),
    // Of two QR codes, someone would scan the wrong one.
    ...(isSharing ? [] : ['', qrCode(url)]),
    ...further,
  ];
}

export const banner = (localUrl: string, urls: [string, ...string[]], isSharing: boolean): string =>
  paragraph('Tableside is ready.', '', `On this machine:   ${localUrl}/`, ...invitation(urls, isSharing));

/** Nothing for a server that has never had a game from outside. */
export function gamesNews(folder: string | undefined, { offered, faults, former }: Library): string {
  const names = (games: { name: string }[]): string => games.map(({ name }) => name).join(', ');
  const none =
    faults.length > 0 ? 'none' : 'none. Each game is a folder inside it, as `tableside new-game` writes one';
  const lines = [
    ...(folder ? [`Games from ${folder}: ${names(offered) || none}.`] : []),
    ...(former.size > 0
      ? [`Served before, and not now: ${names([...former.values()])}. Their rooms still open.`]
      : []),
    ...(former.size > 0 && !folder ? ['To offer them again, give their folder with --games.'] : []),
    ...(faults.length > 0 ? ['', 'Not served, because of these faults:', ...faults] : []),
  ];
  return lines.length > 0 ? paragraph(...lines) : '';
}

/** Makes the function that words each change in sharing. It says nothing twice running, and explains only once. */
export function sharingNews(localUrl: string): (state: SharingState) => string {
  let lastUrl: string | undefined;
  let wasFailing = false;

  function opened(url: string, program: TunnelName): string {
    const before = lastUrl;
    lastUrl = url;
    if (before === url) return paragraph(`The link works again: ${url}/`);
    const link = [`For friends anywhere: ${url}/`, '', qrCode(url)];
    if (before) return paragraph('The address has changed, so send your friends the new link.', ...link);
    return paragraph(
      ...link,
      '',
      `Create your room at ${localUrl}/ and send the link in its lobby. Visitors can only join and watch.`,
      'Keep this machine awake, with its lid open, for as long as they play.',
      WHO_SEES[program],
    );
  }

  return (state) => {
    const isRepeat = wasFailing && state.status === 'failing';
    wasFailing = state.status === 'failing';
    switch (state.status) {
      case 'off':
        return paragraph('Sharing is off.');
      case 'missing':
        return paragraph(
          `Sharing needs ${state.program}, which is not installed. Install it with this, and try again:`,
          '',
          `  ${state.install}`,
          '',
          'Until then, links work on the same Wi-Fi only.',
        );
      case 'opening':
        return paragraph('Opening a link for friends elsewhere. That takes up to half a minute.');
      case 'asking':
        return paragraph(`Open this link to allow the tunnel: ${state.link}`);
      case 'failing':
        return isRepeat
          ? ''
          : paragraph(state.cause, 'Friends elsewhere cannot get in. Tableside keeps trying.');
      case 'on':
        return opened(state.url, state.program);
    }
  };
}
