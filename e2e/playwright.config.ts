import { defineConfig } from '@playwright/test';
import { CERTIFICATE } from '../scripts/certificate.ts';
import { SCRATCH } from '../scripts/scratch.ts';
import { launchOptions } from './support/chromium.ts';

if (!launchOptions.executablePath) process.exit(0);
process.env.SCRATCH = SCRATCH;
process.env.NODE_EXTRA_CA_CERTS = CERTIFICATE;

export default defineConfig({
  testDir: '..',
  testMatch: ['e2e/*.spec.ts', 'packages/games/{,examples/}*/tests/*.spec.ts'],
  outputDir: 'test-results',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // Many tests wait for a press to settle or a scene to pass, so there are more workers than cores.
  workers: '200%',
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: { actionTimeout: 20_000, launchOptions },
});
