import { resolve } from 'node:path';
import proxyaddr from 'proxy-addr';
import { USERS_DATA_FOLDER } from './data-folder.ts';
import { OperatorError } from './operator-error.ts';
import * as z from 'zod';

export type Trust = (address: string, hop: number) => boolean;

const whole = (max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(max));

function trustOf(value: string): Trust {
  if (/^(off|false|no|0)$/i.test(value)) return () => false;
  const hops = /^(on|true|yes)$/i.test(value) ? 1 : Number(value);
  return Number.isInteger(hops)
    ? (_, hop) => hop < hops
    : proxyaddr.compile(value.split(',').map((part) => part.trim()));
}

const onOrOff = z.stringbool().transform((on): 'on' | 'off' => (on ? 'on' : 'off'));

/** A host's name as a URL has it. One that was pasted with its scheme, a port or a path is the same host. */
const hostOf = (typed: string): string =>
  new URL(typed.includes('://') ? typed : `https://${typed}`).hostname;

function hostsIn(value: string): string[] | 'off' {
  if (/^(off|false|no|0)$/i.test(value)) return 'off';
  return value.split(/[\s,]+/).flatMap((typed) => (typed ? hostOf(typed) : []));
}

/** Each is an environment variable, and a flag of the same name in lower case with dashes. */
export const SETTINGS = {
  PORT: { help: 'a port from 0 to 65535 (3000)', schema: whole(65535).default(3000) },
  HOST: { help: 'the address to listen on (all interfaces)', schema: z.string().optional() },
  DATA_DIR: {
    help: 'the folder for the SQLite database (your data folder)',
    schema: z
      .string()
      .transform((path) => resolve(path))
      .default(USERS_DATA_FOLDER ?? ''),
  },
  GAMES: {
    help: 'a folder whose sub-folders are games, to serve beside the built-in ones (none)',
    schema: z
      .string()
      .transform((path) => resolve(path))
      .optional(),
  },
  DATABASE_URL: {
    help: 'a postgres:// URL, to use PostgreSQL in place of SQLite',
    schema: z
      .string()
      .regex(/^postgres(ql)?:\/\//)
      .optional(),
  },
  REDIS_URL: {
    help: 'a redis:// URL, to join several servers',
    schema: z.url({ protocol: /^rediss?$/ }).optional(),
  },
  PUBLIC_URL: {
    help: 'an http(s):// URL, the base of invitation links (the LAN address)',
    schema: z
      .url({ protocol: /^https?$/ })
      .transform((url) => new URL(url))
      .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ''))
      .optional(),
  },
  SHARE: {
    help: 'on, off, cloudflared or tailscale, for a link that works anywhere (off; --share alone is on)',
    schema: z
      .string()
      .toLowerCase()
      .pipe(z.union([z.enum(['cloudflared', 'tailscale']), onOrOff]))
      .optional(),
  },
  SHARE_COMMAND: {
    help: 'the command of any other tunnel, with {port} for the port that it forwards to (none)',
    schema: z.string().includes('{port}').optional(),
  },
  PUSH_HOSTS: {
    help: "off, or hosts besides the browsers' own push services, separated by commas (none)",
    schema: z.string().transform(hostsIn).default([]),
  },
  TRUST_PROXY: {
    help: 'off, a number of proxies, or their addresses or subnets (off)',
    schema: z.string().transform(trustOf).prefault('off'),
  },
  CREATE_KEY: { help: 'a key without which no room can be created (none)', schema: z.string().optional() },
  ADMIN_KEY: {
    help: 'a key of ASCII letters, digits and signs, which turns on /admin (none)',
    schema: z
      .string()
      .regex(/^[ -~]+$/)
      .optional(),
  },
  KEEP_DAYS: {
    help: 'a whole number of days from 1 to 1000000, or unset to keep finished matches for ever (unset)',
    schema: whole(1_000_000).pipe(z.number().min(1)).optional(),
  },
  RATE_LIMIT: { help: 'on or off (on)', schema: z.stringbool().default(true) },
  BOT_DELAY_MS: {
    help: "a bot's usual pause in milliseconds, up to 60000 (800)",
    schema: whole(60_000).default(800),
  },
  LOG_LEVEL: {
    help: 'trace, debug, info, warn, error, fatal or silent (info)',
    schema: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']))
      .default('info'),
  },
};

export type Settings = { [Name in keyof typeof SETTINGS]: z.output<(typeof SETTINGS)[Name]['schema']> };

export const flagOf = (name: string): string => name.toLowerCase().replaceAll('_', '-');

type Environment = Record<string, string | undefined>;

/** A flag wins over the environment, and an empty value is no value. */
export function readSetting<Name extends keyof Settings>(
  name: Name,
  env: Environment,
  flags: Record<string, unknown>,
): Settings[Name] {
  const { help, schema } = SETTINGS[name];
  const flag = flags[flagOf(name)];
  const given = (typeof flag === 'string' ? flag : env[name])?.trim();
  try {
    return schema.parse(given === '' ? undefined : given) as Settings[Name];
  } catch {
    // A key is secret, and a URL or a command may hold a password, so they are not repeated.
    throw new OperatorError(
      `${name} must be ${help.replace(/ \(.*\)$/, '')}${/_(URL|KEY|COMMAND)$/.test(name) ? '' : `, not "${given}"`}.`,
    );
  }
}

export function readSettings(env: Environment, flags: Record<string, unknown> = {}): Settings {
  const names = Object.keys(SETTINGS) as (keyof Settings)[];
  const entries = names.map((name) => [name, readSetting(name, env, flags)]);
  const settings = Object.fromEntries(entries) as Settings;
  if (!settings.DATA_DIR && !settings.DATABASE_URL)
    throw new OperatorError(
      'This user has no home folder to keep the rooms in. Choose a folder with DATA_DIR.',
    );
  if (settings.REDIS_URL && !settings.DATABASE_URL) {
    throw new OperatorError(
      'REDIS_URL joins servers that share PostgreSQL, so DATABASE_URL must be set too.',
    );
  }
  return settings;
}
