import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';

const WHOLE_TEXT = 0x81;
const TWO_BYTE_LENGTH = 126;
/** Even at three bytes a character, the length of this much text fits in two bytes. */
const SHORT_TEXT = 20_000;

/** RFC 6455, section 5.2. */
function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const header = length < TWO_BYTE_LENGTH ? 2 : 4;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = WHOLE_TEXT;
  frame[1] = Math.min(length, TWO_BYTE_LENGTH);
  if (header === 4) frame.writeUInt16BE(length, 2);
  frame.write(text, header);
  return frame;
}

type Sent = (error?: Error) => void;

class ShortcutSocket extends WebSocket {
  stream: Duplex | undefined;

  /** Engine.IO sends nothing more until `sent` is called, so a slow reader's backlog stays in its buffer. */
  override send(data: string, sent?: Sent | object): void {
    const { stream } = this;
    const done = sent as Sent;
    if (!stream?.writable || this.readyState !== WebSocket.OPEN || data.length > SHORT_TEXT)
      return super.send(data, done);
    stream.write(frameOf(data));
    if (stream.writableLength === 0) done();
    else stream.write('', (error) => done(error ?? undefined));
  }
}

/** `ws` writes a frame in two pieces and reports back a tick later. Doing neither saves a tenth of a move's cost. */
export class WsEngine extends WebSocketServer {
  constructor(options: object) {
    super({ ...options, WebSocket: ShortcutSocket });
  }

  override handleUpgrade(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
    opened: (socket: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, stream, head, (socket) => {
      (socket as ShortcutSocket).stream = stream;
      opened(socket, request);
    });
  }
}
