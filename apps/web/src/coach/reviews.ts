import { turnOf } from '@tableside/bots/review';
import type { Frame } from '@tableside/rules';
import { at, type Seat } from '@tableside/rules/basics';
import type { GameUi, Review, TablePlayer } from '../games/contract.ts';
import { voiceOf } from '../games/voice.ts';
import { spokenLocale } from '../language/translator.svelte.ts';

export type Reviews = (seat: Seat) => Promise<Review>;

/** Each seat's review is worked out when it is first asked for, from that seat's views alone. */
export function reviewsOf(
  frames: Frame[],
  players: TablePlayer[],
  { loadCoach }: GameUi,
): Reviews | undefined {
  if (!loadCoach) return undefined;
  void spokenLocale();
  const made: Promise<Review>[] = [];
  return (seat) =>
    (made[seat] ??= loadCoach().then(({ coach }) => {
      const story = frames.flatMap(({ input, cues }, step) =>
        input ? [turnOf(seat, at(frames, step - 1).match, input, cues)] : [],
      );
      return coach.review(story, { ...voiceOf({ players, seat }), seat });
    }));
}
