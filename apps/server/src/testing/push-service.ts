// Stands in for a browser's push service, on loopback and over TLS. It checks and opens messages by RFC 8292 and RFC 8291, with
// none of the code that the server seals them with.
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
  type ECDH,
} from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Alert, Subscription } from '@tableside/protocol';
import { serveTls } from './tls.ts';

const DAY_SECONDS = 24 * 3600;

export interface Inbox {
  subscription: Subscription;
  /** The messages that it has taken. */
  alerts: Alert[];
  headers: IncomingHttpHeaders[];
  /** How many were offered, taken or not. */
  tries: number;
  /** The status that it answers with. A redirect leads back to the service. */
  answer: number | 'never';
}

const bytesOf = (text: string): Buffer => Buffer.from(text, 'base64url');

function isSignedBy(key: string, audience: string, authorization = ''): boolean {
  const [, header, claims, signature, shownKey] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  if (shownKey !== key) return false;
  const [x, y] = [bytesOf(key).subarray(1, 33), bytesOf(key).subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(String(bytesOf(claims!)));
  const secondsLeft = exp - Date.now() / 1000;
  return (
    aud === audience &&
    secondsLeft > 0 &&
    secondsLeft <= DAY_SECONDS &&
    /^(mailto:|https:)(?!.*localhost)/.test(sub) &&
    verify(
      'sha256',
      Buffer.from(`${header}.${claims}`),
      { key: publicKey, dsaEncoding: 'ieee-p1363' },
      bytesOf(signature!),
    )
  );
}

function decrypted(body: Buffer, own: ECDH, auth: Buffer): string {
  const derive = (secret: Buffer, salt: Buffer, info: string | Buffer, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const parties = Buffer.concat([Buffer.from('WebPush: info\0'), own.getPublicKey(), sender]);
  const secret = derive(own.computeSecret(sender), auth, parties, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return String(padded.subarray(0, padded.lastIndexOf(2)));
}

export interface PushService {
  url: string;
  /** The paths that were asked for and are no subscription's. */
  strays: string[];
  /** It takes messages only from the holder of this key. `hear` is given each, as a service worker would be. */
  subscribe(serverKey: string, hear?: (message: string) => unknown): Inbox;
}

export async function startPushService(): Promise<PushService> {
  const receivers = new Map<string, (headers: IncomingHttpHeaders, body: Buffer) => number | 'never'>();
  const strays: string[] = [];
  const { url } = await serveTls(async (request, response) => {
    const receive = receivers.get(request.url!);
    if (!receive) strays.push(request.url!);
    const status = receive?.(request.headers, await buffer(request)) ?? 404;
    if (status !== 'never') response.writeHead(status, { location: '/elsewhere' }).end();
  });

  function subscribe(serverKey: string, hear?: (message: string) => unknown): Inbox {
    const [own, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/send/${receivers.size}`];
    const keys = { p256dh: own.generateKeys('base64url'), auth: auth.toString('base64url') };
    const inbox: Inbox = {
      subscription: { endpoint: url + path, keys },
      alerts: [],
      headers: [],
      tries: 0,
      answer: 201,
    };
    receivers.set(path, (headers, body) => {
      inbox.tries += 1;
      if (!isSignedBy(serverKey, url, headers.authorization)) return 403;
      if (headers['content-encoding'] !== 'aes128gcm' || !headers.ttl) return 400;
      if (inbox.answer !== 201) return inbox.answer;
      const message = decrypted(body, own, auth);
      inbox.alerts.push(JSON.parse(message));
      inbox.headers.push(headers);
      hear?.(message);
      return 201;
    });
    return inbox;
  }

  return { url, strays, subscribe };
}
