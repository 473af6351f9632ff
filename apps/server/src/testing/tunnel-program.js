// Stands in for cloudflared, Tailscale or another tunnel's program. It takes their arguments and prints as they do, and talks only to
// the stand-in service on loopback.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

const [servicePort, name, ...args] = process.argv.slice(2);

const logged = (...lines) => lines.forEach((line) => console.error(`2026-01-01T19:00:00Z INF ${line}`));
const boxed = (text) => `|  ${text.padEnd(88)}  |`;

const PROGRAMS = {
  cloudflared: {
    port: /^tunnel --config \/dev\/null --no-autoupdate --url http:\/\/127\.0\.0\.1:(\d+)$/,
    greet: () =>
      logged(
        'A tunnel without an account has no guarantee, and is subject to terms (https://www.cloudflare.com/website-terms/).',
        'For production, see https://developers.cloudflare.com/cloudflare-one/connections/connect-apps',
        'Requesting new quick Tunnel on trycloudflare.com...',
      ),
    open: (url) => logged(boxed('Your quick Tunnel has been created! Visit it at:'), boxed(url)),
    fail: () =>
      console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF'),
  },
  tailscale: {
    port: /^funnel (\d+)$/,
    ask: () =>
      console.log(
        'Funnel is not enabled on your tailnet.\n\n         https://login.tailscale.com/f/funnel?node=n1\n',
      ),
    open: (url, port) =>
      console.log(`Available on the internet:\n\n${url}/\n|-- proxy http://127.0.0.1:${port}\n`),
    fail: () => console.error('Access denied: serve config denied'),
  },
  other: {
    port: /^--to (\d+)$/,
    open: (url) => console.log(`Forwarding from \u001b[1m${url}\u001b[0m. Help is at https://localhost/help`),
    fail: () => console.error('connection closed'),
  },
};

const program = PROGRAMS[name];
const port = program.port.exec(args.join(' '))?.[1];
if (!port) throw new Error(`${name} does not take: ${args.join(' ')}`);
program.greet?.();

const service = connect(Number(servicePort), '127.0.0.1');
service.write(`${port} ${process.pid}\n`);
createInterface({ input: service }).on('line', (line) =>
  line === 'ask' ? program.ask() : program.open(line, port),
);
service
  .on('error', () => undefined)
  .on('close', () => {
    program.fail();
    process.exitCode = 1;
  });
