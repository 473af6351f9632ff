import { Decoder, type Packet } from 'socket.io-parser';

/** Writes Socket.IO's own format. The stock encoder first searches every value for binary data, which is never sent. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const json = data === undefined ? '' : JSON.stringify(data);
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${json}`];
  }
}

export const parser = { Encoder, Decoder };
