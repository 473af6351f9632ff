import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium.ts';

if (!launchOptions.executablePath) process.exit(0);

export default defineConfig({
  testMatch: '*.test.ts',
  timeout: 1_200_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: { actionTimeout: 20_000, launchOptions },
});
