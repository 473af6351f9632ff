import { defineConfig } from '@playwright/test';
import { findProgram } from '@tableside/server/testing';

const executablePath = findProgram('chromium');
if (!executablePath) process.exit(0);

export default defineConfig({
  testMatch: '*.test.ts',
  timeout: 600_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath,
      // A name other than localhost makes the page an insecure context, as on a real LAN.
      args: ['--host-resolver-rules=MAP *.test 127.0.0.1', '--disable-gpu', '--disable-quic'],
    },
  },
});
