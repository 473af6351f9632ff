import { WebSocket } from 'ws';

type Listener = (...args: never) => void;

const PACKET = /^4([0234])(?:\/\w+,)?(\d*)/;

/**
 * Just enough of a Socket.IO client. The real one costs more than the servers that it talks to, so with it the
 * load would saturate first.
 */
export class Wire {
  readonly #socket: WebSocket;
  readonly #namespace: string;
  readonly #replies = new Map<number, Listener>();
  #asked = 0;

  constructor(
    url: string,
    { query = '', namespace = '', auth = {} }: { query?: string; namespace?: string; auth?: object },
    listeners: Record<string, Listener>,
  ) {
    this.#namespace = namespace && `/${namespace},`;
    this.#socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket&${query}`);

    this.#socket.on('message', (data: Buffer) => {
      const text = data.toString();
      if (text === '2') return this.#socket.send('3');
      if (text.startsWith('0')) return this.#socket.send(`40${this.#namespace}${JSON.stringify(auth)}`);
      const [head = '', type, id] = PACKET.exec(text) ?? [];
      if (type === '0') return listeners.connect?.(...([] as never));
      if (type !== '2' && type !== '3') throw new Error(`The server said ${text}`);
      const args = JSON.parse(text.slice(head.length)) as unknown[];
      if (type === '2') return listeners[String(args.shift())]?.(...(args as never));
      this.#replies.get(Number(id))?.(...(args as never));
      this.#replies.delete(Number(id));
    });
  }

  emit(message: [event: string, ...args: unknown[]], reply?: Listener): void {
    if (reply) this.#replies.set(++this.#asked, reply);
    this.#socket.send(`42${this.#namespace}${reply ? this.#asked : ''}${JSON.stringify(message)}`);
  }

  close(): void {
    this.#socket.terminate();
  }
}
