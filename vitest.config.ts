import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { pictures } from './apps/web/build/pictures.ts';
import { CERTIFICATE } from './scripts/certificate.ts';
import { SCRATCH } from './scripts/scratch.ts';

export default defineConfig({
  plugins: [svelte({ configFile: false }), pictures],
  test: {
    include: ['{apps,packages,bench/src,docs,scripts}/**/*.test.ts'],
    server: { deps: { inline: ['@lucide/svelte'] } },
    env: { SCRATCH, NODE_EXTRA_CA_CERTS: CERTIFICATE },
    setupFiles: ['apps/server/src/testing/setup.ts'],
    // Many tests wait on sockets and timers, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    // Loading the server afresh for each file would take longer than most of their tests. `setup.ts` cleans up instead.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
  },
});
