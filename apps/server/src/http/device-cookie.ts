// Browsers drop a site's storage sooner than a cookie that its server set. The cookie holds the device's token, and one route
// hands that back to the server's own pages. No other route looks at it, so no other site can act by it.
import { parseCookie } from 'cookie';
import type { Request, Response } from 'express';
import { cameByTunnel } from '../sharing/entrance.ts';

/** The most that browsers allow. It is set again at every visit. */
const LIFE_MS = 400 * 24 * 3_600_000;

/** Servers on different ports of one machine share their cookies. */
const nameAt = ({ host }: Request): string => `tableside${/:(\d+)$/.exec(host ?? '')?.[1] ?? ''}`;

/** With no path, it goes only to the routes beside the one that set it, under whatever prefix a proxy serves them. */
export function setDeviceCookie(request: Request, response: Response, token: string): void {
  response.cookie(nameAt(request), token, {
    httpOnly: true,
    sameSite: 'strict',
    secure: request.secure || cameByTunnel(request),
    maxAge: LIFE_MS,
    path: '',
  });
}

export const deviceCookieOf = (request: Request): string | undefined =>
  parseCookie(request.get('cookie') ?? '')[nameAt(request)];
