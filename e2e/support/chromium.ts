import { findProgram } from '@tableside/server/testing';

export const launchOptions = {
  executablePath: findProgram('chromium'),
  // A name other than localhost makes the page an insecure context, as on a real LAN.
  args: ['--host-resolver-rules=MAP *.test 127.0.0.1', '--disable-gpu', '--disable-quic'],
};
