import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { messageOf, OperatorError } from '../platform/operator-error.ts';
import { flagOf, readSetting, readSettings, SETTINGS, type Settings } from '../platform/settings.ts';
import { VERSION } from '../platform/version.ts';
import { backUp, countRooms } from '../store/sqlite/files.ts';
import { calibrate } from './calibrate.ts';
import { loadGames } from './games.ts';
import { hostLink } from './host-link.ts';
import { progressBar } from './progress.ts';
import { wholeNumber } from './series.ts';
import { serve } from './serve.ts';
import { simulate } from './simulate.ts';
import { verify } from './verify.ts';

const HELP = `Tableside ${VERSION}: board games with friends, on your own server.

Usage:
  tableside                  Serve
  tableside --share          Serve, with a link for friends anywhere
  tableside --games FOLDER   Serve, with the games in that folder too. They are code: trust them first
  tableside new-game FOLDER  Write a small, whole game to start your own from
  tableside dev FOLDER       Show every seat of a game, and follow edits to it
  tableside check FOLDER     Check a game's rules, secrets, words and screens
      --seed N                 repeat the match that failed
  tableside verify FILE      Replay a match record and check it
      --hash HEX               the hash that was shown before the match
  tableside simulate GAME    Play seeded matches between bots
      --bots A,B,...           random, easy, strong or ./your-bot.js (strong,random,random,random)
      --matches N              (1000)
      --seed N                 (1)
      --options JSON           the game's options, such as '{"rules":"hunt"}'
  tableside calibrate GAME   Check the coach's chances over such matches, with the same flags
  tableside backup FILE      Copy the database, also while serving
  tableside copy URL         Copy a stopped server's SQLite data into an empty PostgreSQL
  tableside host-link CODE   Make a link for a host who has lost their room or tournament
  tableside --help | --version

Settings, as flags or environment variables:
${Object.entries(SETTINGS)
  .map(([name, { help }]) => `  --${flagOf(name).padEnd(15)}${name.padEnd(15)}${help}`)
  .join('\n')}`;

const WEB_FOLDER = fileURLToPath(new URL('../web', import.meta.url));
/** What compiling a game from outside takes. */
const TOOLS = fileURLToPath(new URL('../interface', import.meta.url));
/** `npm run dev` runs the source, which a thread cannot load. */
const BUILT = import.meta.url.endsWith('.ts') ? undefined : new URL('.', import.meta.url);

const TEXT_FLAGS = [...Object.keys(SETTINGS).map(flagOf), 'hash', 'bots', 'matches', 'seed', 'options'];

/** `--share` may stand alone, which `parseArgs` allows only of a flag that never takes a value. */
const withShareOn = (args: string[]): string[] =>
  args.map((arg, index) => (arg === '--share' && /^(-|$)/.test(args[index + 1] ?? '') ? '--share=on' : arg));

function parse(args: string[]): {
  flags: Record<string, string | undefined>;
  words: string[];
  asks: 'help' | 'version' | undefined;
} {
  try {
    const texts = Object.fromEntries(TEXT_FLAGS.map((flag) => [flag, { type: 'string' } as const]));
    const options = {
      ...texts,
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const { help, version, ...flags } = values;
    return { flags, words: positionals, asks: help ? 'help' : version ? 'version' : undefined };
  } catch (error) {
    throw new OperatorError(`${messageOf(error).split(/\.\s/)[0]}. See tableside --help.`);
  }
}

function backup(file: string, flags: Record<string, unknown>): string {
  const { DATA_DIR, DATABASE_URL } = readSettings(process.env, flags);
  if (DATABASE_URL) throw new OperatorError('This command backs up SQLite. For PostgreSQL, use pg_dump.');
  if (/[\\/]$/.test(file) || statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new OperatorError(`Give the name of a file, such as ${join(file, 'tableside-backup.db')}.`);
  backUp(DATA_DIR, resolve(file));
  return `Backed up to ${resolve(file)}, from ${DATA_DIR}. Rooms stored there: ${countRooms(DATA_DIR)}.`;
}

async function copy(url: string, flags: Record<string, unknown>): Promise<string> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new OperatorError('Give the database as a postgres:// URL.');
  const { copyToPostgres } = await import('../store/copy.ts');
  const copied = await copyToPostgres(readSettings(process.env, flags).DATA_DIR, url, progressBar());
  return `Copied and checked ${copied?.rooms} rooms, with ${copied?.entries} entries. Start the server with DATABASE_URL.`;
}

/** Answers with what to print. */
async function run(args: string[]): Promise<string | undefined> {
  const { flags, words, asks } = parse(withShareOn(args));
  if (asks) return asks === 'help' ? HELP : VERSION;
  const [command, operand, ...extra] = words;
  const needs = (what: string): string => {
    if (operand === undefined || extra.length > 0)
      throw new OperatorError(`Usage: tableside ${command} ${what}`);
    return operand;
  };
  const settings = (): Settings => readSettings(process.env, flags);
  const games = readSetting('GAMES', process.env, flags);
  switch (command) {
    case undefined:
      await serve(settings(), WEB_FOLDER, BUILT);
      return undefined;
    case 'new-game':
      return (await import('./designing/new-game.ts')).newGame(needs('FOLDER'), TOOLS);
    case 'dev':
      return (await import('./designing/dev.ts')).dev(needs('FOLDER'), settings(), WEB_FOLDER, TOOLS);
    case 'check': {
      const seed = flags.seed === undefined ? undefined : wholeNumber('seed', flags.seed, 0);
      return (await import('./designing/check.ts')).check(needs('FOLDER'), seed, TOOLS);
    }
    case 'verify':
      return verify(needs('FILE'), flags.hash, games, settings);
    case 'simulate':
      return simulate(await loadGames(games), needs('GAME'), flags);
    case 'calibrate':
      return calibrate(await loadGames(games), needs('GAME'), flags);
    case 'backup':
      return backup(needs('FILE'), flags);
    case 'copy':
      return copy(needs('POSTGRES_URL'), flags);
    case 'host-link':
      return hostLink(needs('CODE'), settings());
    default: {
      const advice = flags['share-command']
        ? 'Put the whole of --share-command in quotes.'
        : 'See tableside --help.';
      throw new OperatorError(`There is no command "${command}". ${advice}`);
    }
  }
}

try {
  const output = await run(process.argv.slice(2));
  if (output !== undefined) console.log(output);
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
