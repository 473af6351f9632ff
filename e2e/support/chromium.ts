import { createHash, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { findProgram } from '@tableside/server/testing';
import { CERTIFICATE } from '../../scripts/certificate.ts';
import { SCRATCH } from '../../scripts/scratch.ts';

const testsKey = new X509Certificate(readFileSync(CERTIFICATE)).publicKey.export({
  type: 'spki',
  format: 'der',
});

export const launchOptions = {
  executablePath: findProgram('chromium'),
  args: [
    // A name other than localhost makes the page an insecure context, as on a real LAN. No other name leads anywhere.
    '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    `--ignore-certificate-errors-spki-list=${createHash('sha256').update(testsKey).digest('base64')}`,
    '--disable-gpu',
    '--disable-quic',
    // A page lives for seconds, too short for optimising its code or tidying its memory to pay.
    '--js-flags=--always-sparkplug --no-maglev --no-turbofan --min-semi-space-size=64 --single-threaded-gc',
  ],
  env: { ...process.env, TMPDIR: SCRATCH },
};
