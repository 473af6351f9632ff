// Socket.IO's own wire format, at less cost. The server only ever sends JSON, in one namespace.
import { diff, type Update } from '@tableside/protocol';
import { Decoder, PacketType, type Packet } from 'socket.io-parser';

/** The stock encoder first searches every value for binary data. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const json = data === undefined ? '' : JSON.stringify(data);
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${json}`];
  }
}

export const parser = { Encoder, Decoder };

let last: { update: Update; text: string } | undefined;

/** Most of a room's watchers are sent equal updates, one after another. Comparing costs less than encoding. */
export function encodeUpdate(update: Update): string {
  if (last && diff(last.update, update) === undefined) last.update = update;
  else last = { update, text: `${PacketType.EVENT}${JSON.stringify(['u', ...update])}` };
  return last.text;
}
