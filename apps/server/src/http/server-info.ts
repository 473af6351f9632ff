import type { ServerInfo } from '@tableside/protocol';
import type { Request } from 'express';
import type { Context } from '../gate/context.ts';
import { seemsLocal } from '../gate/trust.ts';
import { reachOf } from '../platform/addresses.ts';
import { VERSION } from '../platform/version.ts';
import { cameByTunnel } from '../sharing/entrance.ts';

/** What `GET /api/server` answers. A visitor from the internet is told nothing of this machine's networks. */
export async function serverInfo(
  context: Context,
  request: Request,
  build: string | null,
): Promise<ServerInfo> {
  const { settings, sharing } = context;
  const isVisitor = cameByTunnel(request);
  const tunnel = sharing.url ?? (isVisitor ? `https://${request.host}` : undefined);
  const [url, ...others] = tunnel ? [tunnel] : await context.publicUrls();
  const reach = tunnel ? 'anywhere' : reachOf(url);
  const needsNoTunnel = !tunnel && settings.PUBLIC_URL !== undefined && reach === 'anywhere';
  const localUrl = context.localUrl();
  return {
    version: VERSION,
    build,
    url,
    others,
    configured: (tunnel ?? settings.PUBLIC_URL) !== undefined,
    reach,
    shared: tunnel !== undefined,
    joinsOnly: isVisitor && !settings.CREATE_KEY,
    localUrl: isVisitor && reachOf(localUrl) !== 'machine' ? null : localUrl,
    ...(!needsNoTunnel && seemsLocal(request) && { switchUrl: await context.switchUrl() }),
    pushKey: await context.push.publicKey(),
  };
}
