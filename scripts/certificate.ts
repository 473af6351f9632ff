import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generate } from 'selfsigned';

const TEN_YEARS_MS = 3650 * 24 * 3_600_000;

/** A key and a certificate for localhost, in one file. The tests' tunnel and push service use it, and only the tests trust it. */
export const CERTIFICATE = fileURLToPath(new URL('../node_modules/.cache/localhost.pem', import.meta.url));

if (!existsSync(CERTIFICATE)) {
  const pair = await generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(Date.now() - TEN_YEARS_MS),
    notAfterDate: new Date(Date.now() + TEN_YEARS_MS),
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }] }],
  });
  mkdirSync(dirname(CERTIFICATE), { recursive: true });
  writeFileSync(CERTIFICATE, `${pair.private}\n${pair.cert}\n`);
}
