import { findProgram } from '@tableside/server/testing';
import { SCRATCH } from '../../scripts/scratch.ts';

export const launchOptions = {
  executablePath: findProgram('chromium'),
  args: [
    // A name other than localhost makes the page an insecure context, as on a real LAN.
    '--host-resolver-rules=MAP *.test 127.0.0.1',
    '--disable-gpu',
    '--disable-quic',
    // A page lives for seconds, too short for optimising its code or tidying its memory to pay.
    '--js-flags=--always-sparkplug --no-maglev --no-turbofan --min-semi-space-size=64 --single-threaded-gc',
  ],
  env: { ...process.env, TMPDIR: SCRATCH },
};
