import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';

/** Engine.IO's type of packet. */
const MESSAGE = '4';
/** Engine.IO answers every probe, even for a client that reads nothing. Only this many answers may wait. */
const MAX_UNREAD = 100;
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
  #unread = 0;

  /** Sends a Socket.IO packet, as a rule in one write. Sockets that are sent the same one in a row share its frame. */
  sendPacket(packet: string): void {
    if (PromptSocket.#last?.packet !== packet) PromptSocket.#last = { packet, frame: frameOf(packet) };
    const { frame } = PromptSocket.#last;
    if (frame && this.stream && this.readyState === WebSocket.OPEN) this.stream.write(frame, 'latin1');
    else super.send(MESSAGE + packet);
  }

  /** Engine.IO's own packets. It would hold later ones back until `sent` is called, so that is done at once. */
  override send(text: string, sent?: object): void {
    this.#unread = this.bufferedAmount > 0 ? this.#unread + 1 : 0;
    if (this.#unread > MAX_UNREAD) this.terminate();
    else super.send(text);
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
