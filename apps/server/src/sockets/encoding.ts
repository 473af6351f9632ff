// Socket.IO's own wire format, at less cost. The server only ever sends JSON, in one namespace.
import type { Update } from '@tableside/protocol';
import { Decoder, PacketType, type Packet } from 'socket.io-parser';

/** The stock encoder first searches every value for binary data. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const json = data === undefined ? '' : JSON.stringify(data);
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${json}`];
  }
}

export const parser = { Encoder, Decoder };

/** Objects must be the very same, so that what one viewer is sent, down to the order of keys, owes nothing to another. */
function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!alike(a[index], b[index])) return false;
  return true;
}

let last: { update: Update; text: string } | undefined;

/** Most of a room's watchers are sent equal updates, one after another. Comparing costs less than encoding. */
export function encodeUpdate(update: Update): string {
  if (last && alike(last.update, update)) last.update = update;
  else last = { update, text: `${PacketType.EVENT}${JSON.stringify(['u', ...update])}` };
  return last.text;
}
