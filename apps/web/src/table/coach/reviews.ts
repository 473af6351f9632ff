import { voiceOf, type GameUi, type Review, type TablePlayer } from '@tableside/kit';
import { spokenLocale } from '@tableside/kit/shell';
import { at, episodeOf, type ReplayFrame, type Seat } from '@tableside/rules';

export type Reviews = (seat: Seat) => Promise<Review>;

/** Each seat's review is worked out when it is first asked for, from that seat's views alone. */
export function reviewsOf(
  frames: ReplayFrame[],
  players: TablePlayer[],
  { loadCoach }: GameUi,
): Reviews | undefined {
  if (!loadCoach) return undefined;
  void spokenLocale();
  const made: Promise<Review>[] = [];
  return (seat) =>
    (made[seat] ??= loadCoach().then(({ coach }) => {
      const story = frames.flatMap(({ input, cues }, step) =>
        input ? [episodeOf(seat, at(frames, step - 1).match, input, cues)] : [],
      );
      return coach.review(story, { ...voiceOf({ players, seat }), seat });
    }));
}
