import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';

/** Engine.IO's type of packet. */
const MESSAGE = '4';
const WHOLE_TEXT = 0x81;
const TWO_BYTE_LENGTH = 126;
const NOT_ASCII = /[^\0-\x7f]/;

/** RFC 6455, section 5.2, with a character for each byte. Nothing for a packet that is long or not ASCII. */
function frameOf(packet: string): string | undefined {
  const length = MESSAGE.length + packet.length;
  if (length > 0xffff || NOT_ASCII.test(packet)) return undefined;
  const header =
    length < TWO_BYTE_LENGTH
      ? String.fromCharCode(WHOLE_TEXT, length)
      : String.fromCharCode(WHOLE_TEXT, TWO_BYTE_LENGTH, length >> 8, length & 0xff);
  return header + MESSAGE + packet;
}

/** `ws` frames a message anew for each socket, writes it in two pieces, and reports back a tick later. */
export class PromptSocket extends WebSocket {
  static #last: { packet: string; frame: string | undefined } | undefined;
  stream: Duplex | undefined;

  /** Sends a Socket.IO packet, as a rule in one write. Sockets that are sent the same one in a row share its frame. */
  sendPacket(packet: string): void {
    if (PromptSocket.#last?.packet !== packet) PromptSocket.#last = { packet, frame: frameOf(packet) };
    const { frame } = PromptSocket.#last;
    if (frame && this.stream && this.readyState === WebSocket.OPEN) this.stream.write(frame, 'latin1');
    else super.send(MESSAGE + packet);
  }

  /** Engine.IO holds packets back until `sent` is called. So it never holds any, and the stream has the backlog. */
  override send(text: string, sent?: object): void {
    super.send(text);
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
