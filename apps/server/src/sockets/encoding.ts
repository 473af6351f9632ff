// Socket.IO's own wire format, at less cost. The server only ever sends JSON, in one namespace.
import type { Update } from '@tableside/protocol';
import type { Socket } from 'socket.io';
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

/** An audience's watchers are sent the same update one after another, and it is encoded once. */
export function sendUpdate(conn: Socket['conn'], update: Update): void {
  if (last?.update !== update)
    last = { update, text: `${PacketType.EVENT}${JSON.stringify(['u', ...update])}` };
  conn.write(last.text);
}
