// Stands in for a tunnel's service, on loopback and over TLS. `tunnel-program.js` is the program that asks it for an address.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request as forward, type IncomingMessage } from 'node:http';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { pipeline, type Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { later, scratchFolder } from './scratch.ts';
import { serveTls } from './tls.ts';

const PROGRAM = fileURLToPath(new URL('tunnel-program.js', import.meta.url));

/** A public address, and the port that it leads to while its program is connected. */
interface Address {
  url: string;
  port?: number;
  /** How many more requests fail before it works. */
  warming: number;
  sockets: Set<Duplex>;
}

/** As Cloudflare does, it adds the visitor's address to whatever the visitor claimed. */
function headersOf({ headers, socket }: IncomingMessage) {
  const forwardedFor = [headers['x-forwarded-for'], socket.remoteAddress].filter(Boolean).join(', ');
  return { ...headers, 'x-forwarded-for': forwardedFor, 'x-forwarded-proto': 'https' };
}

async function newAddress(): Promise<Address> {
  const { https, url } = await serveTls((request, response) => {
    const fail = () =>
      response.headersSent || response.writeHead(530).end('The tunnel service has no such tunnel');
    if (!address.port || address.warming-- > 0) return void fail();
    const { method, url: path } = request;
    const onward = forward({
      host: '127.0.0.1',
      port: address.port,
      method,
      path,
      headers: headersOf(request),
      agent: false,
    });
    onward.on('response', (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode!, answer.headers), () => undefined),
    );
    request.pipe(onward.on('error', fail));
  });
  const address: Address = { url, warming: 0, sockets: new Set() };
  https.on('upgrade', (request, socket) => {
    if (!address.port) return void socket.destroy();
    const onward = connect(address.port, '127.0.0.1');
    const headers = Object.entries(headersOf(request)).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    address.sockets.add(socket);
    pipeline(socket, onward, socket, () => undefined);
  });
  return address;
}

export class TunnelService {
  /** Whether a program that starts again is given the same address. */
  keepsAddress = false;
  /** How many requests a new address fails before it works. */
  warming = 0;
  /** While this is unresolved, a program is told to ask its user for permission. */
  permission: Promise<unknown> | undefined;
  /** The process id of each program that has been started. */
  readonly started: number[] = [];
  readonly folder = scratchFolder();
  readonly #programs = new Set<Socket>();
  readonly #listener = createServer((socket) => void this.#admit(socket));
  #address: Address | undefined;

  static async start(): Promise<TunnelService> {
    const service = new TunnelService();
    await once(service.#listener.listen(0, '127.0.0.1'), 'listening');
    later(() => {
      service.#listener.close();
      service.dropPrograms();
    });
    return service;
  }

  /** The latest address. */
  get url(): string {
    return this.#address?.url ?? '';
  }

  /** How many programs are running. */
  get running(): number {
    return this.#programs.size;
  }

  /** The settings for a server whose PATH has nothing on it but what is installed here. */
  get settings(): Record<string, string> {
    return { PATH: this.folder, NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS! };
  }

  commandOf(name: 'cloudflared' | 'tailscale' | 'other'): string {
    return `"${process.execPath}" "${PROGRAM}" ${(this.#listener.address() as AddressInfo).port} ${name}`;
  }

  install(name: 'cloudflared' | 'tailscale'): this {
    writeFileSync(join(this.folder, name), `#!/bin/sh\nexec ${this.commandOf(name)} "$@"\n`, { mode: 0o755 });
    return this;
  }

  /** Each ends with an error. */
  dropPrograms(): void {
    for (const program of this.#programs) program.destroy();
  }

  async #admit(program: Socket): Promise<void> {
    this.#programs.add(
      program.on('error', () => undefined).on('close', () => this.#programs.delete(program)),
    );
    const [port, pid] = String(await once(program, 'data'))
      .split(' ')
      .map(Number);
    this.started.push(pid!);
    if (this.permission) program.write('ask\n');
    await this.permission;
    const address = (this.#address = (this.keepsAddress && this.#address) || (await newAddress()));
    Object.assign(address, { port, warming: this.warming });
    program.write(`${address.url}\n`);
    program.on('close', () => {
      address.port = undefined;
      for (const socket of address.sockets) socket.destroy();
    });
  }
}
