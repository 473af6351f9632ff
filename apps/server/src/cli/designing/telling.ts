// Has a game's screens tell some matches and teach their lesson, in each language. Nothing is drawn.
import {
  advance,
  cuesFor,
  parse,
  startMatch,
  usualSeats,
  type Game,
  type Seat,
  type Viewer,
} from '@tableside/rules';
import { randomMatch } from '@tableside/rules/conformance';

const MATCHES = 2;

interface Voice {
  seat: Seat | null;
  name(seat: Seat): string;
}

/** The parts of the kit's `GameUi` that draw nothing. */
interface Telling {
  prompt(view: unknown, voice: Voice): { says: string; hint?: { says: string } };
  perform(view: unknown, cue: unknown, next: unknown): { view: unknown }[];
  describe(cue: unknown, voice: Voice): string | undefined;
  sound(cue: unknown, voice: Voice): unknown;
  sceneRole(cue: unknown): unknown;
  ranking(view: unknown, voice: Voice): { rule: string };
}

interface Lesson {
  rivals: string[];
  options: object;
  seed: string;
  steps: { says(): string; hint?(): string; move?: unknown; replies?: [Seat, unknown][] }[];
}

/** What `compileHeadless` exports. */
export interface Screens {
  listing: {
    id: string;
    words(): { line: string };
    load(): Promise<{ ui: Telling }>;
    loadLesson?(): Promise<{ lesson: Lesson }>;
  };
  speak(locale: string | undefined, translation: Record<string, unknown>): void;
}

function hear(sentence: string | undefined, where: string): void {
  if (/\bundefined\b|\bNaN\b|\[object Object]/.test(sentence ?? ''))
    throw new Error(`${where} says "${sentence}"`);
}

export function tellMatches(ui: Telling, game: Game, everyOptions: object[]): void {
  for (const [index, options] of everyOptions.flatMap((each) => Array<object>(MATCHES).fill(each)).entries())
    for (const { before, match, cues } of randomMatch(game, usualSeats(game), options, index + 1).steps)
      for (const viewer of [0, 'spectator'] satisfies Viewer[]) {
        const voice = { seat: viewer === 0 ? 0 : null, name: (seat: Seat) => `Player ${seat}` };
        const next = game.view(match.state, viewer);
        let view = game.view(before.state, viewer);
        hear(ui.prompt(view, voice).says, 'The prompt');
        for (const cue of cuesFor(cues, viewer)) {
          view = ui.perform(view, cue, next).at(-1)?.view ?? view;
          ui.sound(cue, voice);
          ui.sceneRole(cue);
          hear(ui.describe(cue, voice), `The cue "${cue.type}"`);
        }
        if (match.status.over) hear(ui.ranking(next, voice).rule, 'The ranking');
      }
}

export function teach({ rivals, options, seed, steps }: Lesson, game: Game): void {
  let match = startMatch(game, rivals.length + 1, game.options.parse(options), seed);
  for (const [index, step] of steps.entries()) {
    const where = `Step ${index + 1} of the lesson`;
    for (const sentence of [step.says(), step.hint?.()]) hear(sentence, where);
    const own: [Seat, unknown][] = step.move === undefined ? [] : [[0, step.move]];
    for (const [seat, given] of [...own, ...(step.replies ?? [])]) {
      const move = parse(game.move, given);
      const refusal = move.ok ? game.refusal(game.view(match.state, seat), seat, move.value) : move.error;
      if (refusal)
        throw new Error(
          `${where} has seat ${seat} play ${JSON.stringify(given)}, which is refused: ${refusal.message}`,
        );
      match = advance(match, { seat, move: game.move.parse(given) }).match;
    }
  }
}
