import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

const ART = 'virtual:art/';

/** `virtual:art/NAME` is the outline of one figure from the game-icons set, in a box of 512. */
const art: Plugin = {
  name: 'art',
  resolveId: (id) => (id.startsWith(ART) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${ART}`)) return undefined;
    const icons: Record<string, { body: string } | undefined> = gameIcons.icons;
    const outline = / d="([^"]+)"/.exec(icons[id.slice(ART.length + 1)]?.body ?? '')?.[1];
    if (!outline) throw new Error(`There is no figure ${id}`);
    return `export default ${JSON.stringify(outline)}`;
  },
};

const server = `http://localhost:${process.env.PORT ?? 3000}`;

export default defineConfig({
  base: './',
  plugins: [svelte(), art],
  // The content security policy allows no data: URLs.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { host: true, proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } } },
});
