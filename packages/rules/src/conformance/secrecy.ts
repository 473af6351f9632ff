// That a game keeps its secrets. Each check compares a match with its twin, which the specimen's `disguise` makes.
import { cuesFor, type Game, type Input, type Viewer } from '../game.ts';
import { advance, type Match } from '../match.ts';
import { quickRandom } from '../random.ts';
import { inspect, nameOf, type Checks, type Trial } from './checks.ts';
import { inWords, sentDifference } from './difference.ts';
import { attempt, Flaw } from './flaw.ts';
import type { PlacedStep } from './matches.ts';

interface Twinned {
  step: PlacedStep;
  viewer: Viewer;
  /** The match before the step, as it might equally be for all that the viewer knows. */
  twin: Match;
}

const allows = (game: Game, state: unknown, input: Input): boolean =>
  input === 'timeout' || !game.refusal(game.view(state, input.seat), input.seat, input.move);

export const twinsOf = ({ matches, viewers, game, disguise }: Trial): Twinned[] =>
  matches.flatMap(({ steps, seed }) => {
    const random = quickRandom(seed);
    return steps.map((step) =>
      attempt("The specimen's disguise threw an error", step.place, () => {
        const viewer = random.pick(viewers);
        const state = disguise?.(step.before.state, viewer, random);
        return { step, viewer, twin: { ...step.before, state, status: game.status(state) } };
      }),
    );
  });

const seenBy = ({ game, state }: Match, viewer: Viewer): unknown => game.view(state, viewer);

const leak = (viewer: Viewer, sign: string): string =>
  `A secret leaks to ${nameOf(viewer)}. Of two matches that differ only in what they must not know, ${sign}.`;

const IF_MEANT = 'If the cue is meant to bring that to light, keep it in their view too.';

/** The first three answer with how many steps it had something to compare in. */
export const SECRECY_CHECKS = {
  'has a disguise that changes its secrets'(trial) {
    const { length } = twinsOf(trial).filter(({ step, twin }) =>
      sentDifference(twin.state, step.before.state),
    );
    if (length > 0) return length;
    throw new Flaw(
      "The specimen's disguise never changes anything. If the game has no secrets, leave it out.",
    );
  },

  'keeps secrets out of its views and its status'(trial) {
    for (const { step, viewer, twin } of twinsOf(trial))
      inspect([step], ({ before }) => {
        const seen = sentDifference(seenBy(before, viewer), seenBy(twin, viewer));
        const inferred = sentDifference(before.status, twin.status);
        return seen
          ? leak(viewer, inWords(seen, 'view'))
          : inferred && leak(viewer, inWords(inferred, 'status'));
      });
    return trial.steps.length;
  },

  // A move may bring a secret to light, and then the view shows it too. So only moves that leave equal views count.
  'keeps secrets out of its cues'(trial) {
    let compared = 0;
    for (const { step, viewer, twin } of twinsOf(trial))
      inspect([step], ({ input, match, cues }) => {
        if (!allows(trial.game, twin.state, input)) return undefined;
        const other = advance(twin, input);
        if (sentDifference(seenBy(other.match, viewer), seenBy(match, viewer))) return undefined;
        compared += 1;
        const told = sentDifference(cuesFor(cues, viewer), cuesFor(other.cues, viewer));
        return told && `${leak(viewer, inWords(told, 'cues'))} ${IF_MEANT}`;
      });
    return compared;
  },

  // A secret may also arrive in a move, such as a card that is chosen face down. Here the twin is another move.
  'keeps secret moves out of its cues'({ game, steps, viewers }) {
    inspect(steps, ({ before, input, match, cues, place }) => {
      if (input === 'timeout') return undefined;
      const { seat } = input;
      const move = game.randomMove(game.view(before.state, seat), seat, quickRandom(place.move));
      const other = move !== undefined && advance(before, { seat, move: game.move.parse(move) });
      // Moves that even their maker cannot tell apart, such as dropping one of two hidden chips, hold no secret.
      if (!other || !sentDifference(seenBy(match, seat), seenBy(other.match, seat))) return undefined;
      for (const viewer of viewers.filter((each) => each !== seat)) {
        const told = sentDifference(cuesFor(cues, viewer), cuesFor(other.cues, viewer));
        if (told && !sentDifference(seenBy(match, viewer), seenBy(other.match, viewer)))
          return `A secret leaks to ${nameOf(viewer)}. After two moves of seat ${seat} that leave their view the same, ${inWords(told, 'cues')}. ${IF_MEANT}`;
      }
      return undefined;
    });
  },
} satisfies Checks;

const UNDISGUISED =
  'so the game has secrets. Give its specimen a `disguise`, without which a leak cannot be found.';

/** Without a disguise there is no twin. All that can be checked is that the game does not behave as if it had secrets. */
export const OPENNESS_CHECKS = {
  'has no disguise, and so shows and tells everyone everything'({ game, steps, viewers }) {
    inspect(steps, ({ match, cues }) => {
      if (sentDifference(game.reveal(match.state), seenBy(match, 'spectator')))
        return `\`reveal\` shows more than a spectator's view, ${UNDISGUISED}`;
      const confides = viewers.some((viewer) => cuesFor(cues, viewer).length < cues.length);
      return confides && `A cue is not told to everyone, ${UNDISGUISED}`;
    });
  },
} satisfies Checks;
