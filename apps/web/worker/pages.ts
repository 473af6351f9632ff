import { CACHE, wordsAt, type Words } from './shared/words.ts';

declare const self: ServiceWorkerGlobalScope;

const LOOK_EVERY_MS = 4000;
/** A tunnel to a sleeping machine may hold a request for minutes. */
const PATIENCE_MS = 10_000;

const STYLE = `
  :root { color-scheme: light dark; background: #f6efe2; color: #23201c; font: 1.05rem/1.4 system-ui, sans-serif }
  @media (prefers-color-scheme: dark) { :root { background: #16201f; color: #f1ece0 } }
  main { display: grid; gap: 0.9rem; place-content: center; justify-items: center; min-height: 92dvh; padding: 0 1rem; text-align: center }
  svg { width: 3.5rem; height: 3.5rem }
  h1, p { max-width: 28rem; margin: 0 }
  h1 { font: 700 1.7rem/1.15 Georgia, serif }
  button { min-height: 2.75rem; padding: 0 1.3rem; border: 0; border-radius: 0.7rem; background: #0f5c5a; color: #fff; font: inherit; font-weight: 700 }`;

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export async function keepIcon(): Promise<void> {
  await (await caches.open(CACHE)).add('icon.svg');
}

/** It opens the page that was wanted as soon as the server answers again. */
async function offlinePage({ locale, offline, retry }: Words): Promise<Response> {
  const { title, detail } = offline[navigator.onLine ? 'server' : 'device'];
  const icon = (await (await caches.match('icon.svg'))?.text()) ?? '';
  const health = JSON.stringify(`${self.registration.scope}healthz`);
  const html = `<!doctype html>
    <html lang="${escapeHtml(locale)}"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${escapeHtml(title)} · Tableside</title><style>${STYLE}</style>
    <main>
      <div aria-hidden="true">${icon}</div><h1>${escapeHtml(title)}</h1><p>${escapeHtml(detail)}</p>
      <button onclick="location.reload()">${escapeHtml(retry)}</button>
    </main>
    <script>
      setInterval(() => fetch(${health}).then(({ ok }) => ok && location.reload(), () => {}), ${LOOK_EVERY_MS});
    </script>`;
  return new Response(html, { status: 503, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

/** The page from the network, unless there is none, or a tunnel or a proxy has answered for a server that is not there. */
export async function fetchPage(request: Request): Promise<Response> {
  const givenUp = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => undefined), givenUp]);
  const isJson = response?.headers.get('Content-Type')?.includes('json');
  if (response && (response.headers.has('Tableside-Build') || isJson)) return response;
  if (response && location.protocol === 'http:') {
    // Some other program has this port of localhost now.
    if (request.url === self.registration.scope) await self.registration.unregister();
    return response;
  }
  if (response && response.status !== 404 && response.status < 500) return response;
  const words = await wordsAt(self.registration.scope);
  return words ? offlinePage(words) : (response ?? Response.error());
}
