import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const postgresFolders = existsSync('/usr/lib/postgresql')
  ? readdirSync('/usr/lib/postgresql').map((version) => `/usr/lib/postgresql/${version}/bin`)
  : [];
const faketimeFolders = existsSync('/usr/lib')
  ? readdirSync('/usr/lib').map((name) => `/usr/lib/${name}/faketime`)
  : [];
const FOLDERS = [
  ...(process.env.PATH ?? '').split(delimiter),
  '/usr/sbin',
  ...postgresFolders,
  ...faketimeFolders,
  '/Applications/Google Chrome.app/Contents/MacOS',
];

const PROGRAMS = {
  chromium: {
    names: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'],
    debian: 'chromium-headless-shell',
  },
  chrome: { names: ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'], debian: 'chromium' },
  firefox: { names: ['firefox-esr', 'firefox'], debian: 'firefox-esr' },
  webkit: { names: ['WebKitWebDriver'], debian: 'webkit2gtk-driver' },
  xvfb: { names: ['xvfb-run'], debian: 'xvfb xauth' },
  postgres: { names: ['initdb'], debian: 'postgresql' },
  redis: { names: ['redis-server'], debian: 'redis-server' },
  nginx: { names: ['nginx'], debian: 'nginx-light' },
  caddy: { names: ['caddy'], debian: 'caddy' },
  prlimit: { names: ['prlimit'], debian: 'util-linux' },
  unshare: { names: ['unshare'], debian: 'util-linux' },
  faketime: { names: ['libfaketimeMT.so.1'], debian: 'libfaketime' },
};

/** A program's path. If it is absent this says how to get it, and under CI that is a failure. */
export function findProgram(program: keyof typeof PROGRAMS): string | undefined {
  const { names, debian } = PROGRAMS[program];
  const variable = `${program.toUpperCase()}_PATH`;
  const given = process.env[variable];
  const path = (given ? [given] : names.flatMap((name) => FOLDERS.map((folder) => join(folder, name)))).find(
    existsSync,
  );
  if (path) return path;
  const message = `These tests need ${program}. Install it (on Debian: apt-get install ${debian}), or set ${variable} to its ${names[0]}.`;
  if (process.env.CI === 'true') throw new Error(message);
  console.warn(`Skipped. ${message}`);
  return undefined;
}
