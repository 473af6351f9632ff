import type { IncomingMessage } from 'node:http';
import type { ServerInfo } from '@tableside/protocol';
import type { Context } from '../gate/context.ts';
import { reachOf } from '../platform/addresses.ts';
import { VERSION } from '../platform/version.ts';
import { cameByTunnel } from '../sharing/entrance.ts';
import { seemsLocal } from './sharing-switch.ts';

/** What `GET /api/server` answers. A visitor from the internet is told nothing of this machine's networks. */
export async function serverInfo(
  context: Context,
  request: IncomingMessage,
  build: string | null,
): Promise<ServerInfo> {
  const { settings, sharing } = context;
  const isVisitor = cameByTunnel(request);
  const tunnel = sharing.url;
  const [url, ...others] = tunnel ? [tunnel] : await context.publicUrls();
  const reach = tunnel ? 'anywhere' : reachOf(url);
  const hasSwitch = seemsLocal(request) && (reach !== 'anywhere' || !settings.PUBLIC_URL || !!tunnel);
  return {
    version: VERSION,
    build,
    url,
    others: isVisitor ? [] : others,
    configured: (tunnel ?? settings.PUBLIC_URL) !== undefined,
    reach,
    shared: tunnel !== undefined,
    joinsOnly: isVisitor && !settings.CREATE_KEY,
    localUrl: context.localUrl(),
    ...(hasSwitch && { switchUrl: await context.switchUrl() }),
    pushKey: await context.push.publicKey(),
  };
}
