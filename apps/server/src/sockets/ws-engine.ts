import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';

const WHOLE_TEXT = 0x81;
const TWO_BYTE_LENGTH = 126;
const NOT_ASCII = /[^\0-\x7f]/;

/** RFC 6455, section 5.2, with a character for each byte. */
const headerOf = (length: number): string =>
  length < TWO_BYTE_LENGTH
    ? String.fromCharCode(WHOLE_TEXT, length)
    : String.fromCharCode(WHOLE_TEXT, TWO_BYTE_LENGTH, length >> 8, length & 0xff);

/** `ws` writes a frame in two pieces and reports back a tick later. This writes most in one, and reports at once. */
export class PromptSocket extends WebSocket {
  stream: Duplex | undefined;

  /** Engine.IO holds packets back until `sent` is called. So it never holds any, and the stream has the backlog. */
  override send(text: string, sent?: object): void {
    const { stream } = this;
    if (!stream || this.readyState !== WebSocket.OPEN || text.length > 0xffff || NOT_ASCII.test(text))
      super.send(text);
    else stream.write(headerOf(text.length) + text, 'latin1');
    if (typeof sent === 'function') (sent as () => void)();
  }
}

export class WsEngine extends WebSocketServer {
  constructor(options: object) {
    super({ ...options, WebSocket: PromptSocket });
  }

  override handleUpgrade(
    request: IncomingMessage,
    stream: Duplex,
    head: Buffer,
    opened: (socket: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, stream, head, (socket) => {
      (socket as PromptSocket).stream = stream;
      opened(socket, request);
    });
  }
}
