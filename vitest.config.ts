import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts', '{bench/src,docs,scripts}/**/*.test.ts'],
    setupFiles: ['apps/server/src/testing/setup.ts'],
    // Many tests wait on sockets and timers, so no core is left spare for the runner.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
  },
});
