// Runs a game's compiled rules. They have all the rights of the program that runs them.
import { createRequire, SourceMap, type SourceMapPayload } from 'node:module';
import { compileFunction } from 'node:vm';
import { hashOf, type GameFolder } from '@tableside/rules';
import { MOST_SEATS } from '@tableside/rules/conformance';
import * as rules from '@tableside/rules/interface';
import * as specimen from '@tableside/rules/specimen';
import * as z from 'zod';
import { Faulty, lineOf, messageOf, type Spot } from './fault.ts';
import type { Program } from './output.ts';
import type { Source } from './source.ts';

export const GAME_ID = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
export const LONGEST_ID = 40;
export const OWN_LUCK = 'Take all luck from the `random` that is passed in, or a match cannot be replayed.';

/** The server is built with only the parts of zod that it uses. A game gets the whole of the installed package. */
const installed = createRequire(import.meta.url);

/** The compiler refuses `Math.random` where it can see it. This catches it under any other name. */
const MATH = Object.create(Math, {
  random: {
    value() {
      throw new Error(`It uses Math.random. ${OWN_LUCK}`);
    },
  },
}) as Math;

/** One that is async would throw where nothing can catch it. */
export const method = z.custom(
  (value) => value?.constructor === Function,
  'it must be a function, and not an async one',
);
const plain = z.custom<object>(
  (value) => value?.constructor === Object,
  'it must be a plain object, and not one of a class',
);
const schema = z.instanceof(z.ZodType, { error: 'it must be a zod schema' });
const seats = z.int().min(1).max(MOST_SEATS, `there are colours and marks for only ${MOST_SEATS} players`);
const METHODS = ['setup', 'view', 'reveal', 'refusal', 'apply', 'status', 'scores', 'randomMove'];

const folderSchema = z.object({
  versions: z
    .array(
      plain.pipe(
        z.object({
          id: z
            .string()
            .max(LONGEST_ID)
            .regex(GAME_ID, 'it may have only lower-case letters, digits and dashes'),
          name: z.string().min(1),
          seats: z
            .object({ min: seats, max: seats })
            .refine(({ min, max }) => min <= max, 'min is above max'),
          version: z.int().min(1),
          options: schema.refine((own) => own.safeParse({}).success, 'every option must have a default'),
          move: schema,
          places: method.optional(),
          ...Object.fromEntries(METHODS.map((name) => [name, method])),
        }),
      ),
      'index.ts must export a list of the rules, as in: export const versions = [game];',
    )
    .min(1)
    .refine((games) => games.every(({ id }) => id === games[0]?.id), 'they must all have one id'),
  bots: z.object({ easy: method, strong: method, pace: method }).optional(),
  redeal: method.optional(),
});

const nameOf = ({ code }: Program): string => `game-${hashOf(code).slice(0, 12)}`;

/** Where in the game's own files an error was thrown, or else the last place in them that it passed through. */
export function spotOf(error: unknown, program: Program): Spot | undefined {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const frames = [...stack.matchAll(new RegExp(`${nameOf(program)}:(\\d+):(\\d+)`, 'g'))];
  return frames
    .map(([, line, column]) => spotAt(program.map, Number(line), Number(column) - 1))
    .find(Boolean);
}

/** Where a line and column of compiled code came from. */
export function spotAt(map: string | undefined, line: number, column: number): Spot | undefined {
  if (!map) return undefined;
  const entry = new SourceMap(JSON.parse(map) as SourceMapPayload).findEntry(line - 1, column);
  // What was bundled from outside the game's folder has a path that leads out of it.
  if (!('originalSource' in entry) || entry.originalSource.startsWith('../')) return undefined;
  return { file: entry.originalSource.replace(/^\w+:/, ''), line: entry.originalLine + 1 };
}

interface Setting {
  /** It takes the place of parts of the rules package. */
  replaced?: Partial<typeof rules>;
  /** Screens may have luck of their own. */
  isScreens?: boolean;
}

/** Answers with what the program exports. */
export function run(program: Program, { replaced, isScreens }: Setting = {}): Record<string, unknown> {
  const modules: Record<string, object> = {
    '@tableside/rules': { ...rules, ...replaced },
    '@tableside/rules/specimen': specimen,
  };
  const module = { exports: {} };
  try {
    const body = compileFunction(program.code, ['require', 'module', 'Math'], { filename: nameOf(program) });
    body((name: string) => modules[name] ?? (installed('zod') as object), module, isScreens ? Math : MATH);
  } catch (error) {
    const spot = spotOf(error, program) ?? { file: 'index.ts' };
    throw new Faulty({ ...spot, message: `It threw an error as it was loaded: ${messageOf(error)}` });
  }
  return module.exports;
}

/** Where a game sets one of the fields of its rules, as nearly as that can be told from its text. */
export function spotOfField(source: Source, field: string): Spot {
  const lineIn = (file: string): number | undefined => lineOf(source[file] ?? '', ` ${field}:`);
  const file = ['rules/about.ts', 'rules/game.ts'].find(lineIn);
  return file
    ? { file, line: lineIn(file) }
    : { file: 'index.ts', line: lineOf(source['index.ts'] ?? '', field) };
}

/** Makes sure that what `index.ts` exports is a game, and marks its rules with their edition. */
export function folderOf(
  exported: Record<string, unknown>,
  edition: string,
  source: Source = {},
): GameFolder {
  const [issue] = folderSchema.safeParse(exported).error?.issues ?? [];
  if (issue) {
    const [part = 'versions', , ...inner] = issue.path.map(String);
    const path = inner.length > 0 ? inner : issue.path.map(String);
    const message = `\`${path.join('.')}\` is wrong: ${issue.message}`;
    throw new Faulty({ ...spotOfField(source, inner[0] ?? part), message });
  }
  const { versions, bots, redeal } = exported as unknown as GameFolder;
  return { versions: versions.map((game) => ({ ...game, edition })), bots, redeal };
}
