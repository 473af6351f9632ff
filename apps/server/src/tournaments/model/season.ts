// A series of tournaments. Each carries all that it needs of the earlier ones, so deleting one takes nothing from the season.
import {
  LIMITS,
  ok,
  rankEntrants,
  type Earned,
  type Result,
  type TournamentSeason,
} from '@tableside/protocol';
import type { Decision, Facts } from './decision.ts';
import type { Season } from './events.ts';
import { refuse } from './refusals.ts';
import { isFinished, type EntrantState, type TournamentState } from './state.ts';

type Regular = Season['regulars'][number];

const whoIs = ({ id, regular }: EntrantState): string => regular ?? id;

/** A round that did not count for someone is left out, as if they had missed it. */
function earnedIn(state: TournamentState): Season['events'][number]['earned'] {
  const who = new Map(state.entrants.map((entrant) => [entrant.id, whoIs(entrant)]));
  return rankEntrants(state).flatMap(({ entrant, points, wins, results }) => {
    const played = results.filter((result) => result?.counted).length;
    return played > 0 ? { who: who.get(entrant) ?? entrant, points, played, wins } : [];
  });
}

/** The season with this tournament as its latest event. */
function withThisEvent(state: TournamentState): Season {
  const { code, name, season, entrants } = state;
  const earned = earnedIn(state);
  const regulars = new Map(season.regulars.map((regular) => [regular.id, regular]));
  for (const entrant of entrants) {
    const id = whoIs(entrant);
    const hasEarned = earned.some(({ who }) => who === id);
    // The name under which someone was refused or withdrawn does not replace their old one.
    const isBack = regulars.has(id) && entrant.status === 'in';
    const holders = [...(regulars.get(id)?.holders ?? []), entrant.tokenHash].slice(-LIMITS.events);
    if (hasEarned || isBack) regulars.set(id, { id, name: entrant.name, holders });
  }
  return { regulars: [...regulars.values()], events: [...season.events, { code, name, earned }] };
}

export function seasonOf(state: TournamentState): TournamentSeason {
  const { regulars, events } = withThisEvent(state);
  const names = new Map(regulars.map(({ id, name }) => [id, name]));
  const named = (line: Omit<Earned, 'name' | 'game'>): Earned => ({
    ...line,
    name: names.get(line.who) ?? '',
    game: state.game,
  });
  return {
    events: events.map(({ code, name, earned }) => ({ code, name, earned: earned.map(named) })),
    regulars: state.season.regulars.map(({ id, name }) => ({ id, name })),
  };
}

/** What the next event is told of this one and those before it. A new season remembers only who people are. */
export function seasonAfter(state: TournamentState, isNew: boolean): Result<Season> {
  if (!isFinished(state)) return refuse('event-unfinished');
  const season = withThisEvent(state);
  if (isNew) return ok({ ...season, events: [] });
  return season.events.length < LIMITS.events ? ok(season) : refuse('season-full', { limit: LIMITS.events });
}

/** `deleted` is a next event that has gone, and may be replaced. */
export function continueAt({ state }: Facts, next: string, deleted: string | null): Decision {
  if (state.next !== deleted) return refuse('has-next');
  return isFinished(state) ? ok({ type: 'continued', next }) : refuse('event-unfinished');
}

const isPlayingAs = ({ entrants }: TournamentState, id: string): boolean =>
  entrants.some(({ regular, status }) => regular === id && status !== 'withdrawn');

/** Who somebody was in earlier events, going by the latest of the places that their person has held. Nobody counts twice. */
export function regularAmong(state: TournamentState, holders: string[]): Regular | undefined {
  const [regular] = holders.flatMap((holder) =>
    state.season.regulars.filter((each) => each.holders.includes(holder)),
  );
  return regular && !isPlayingAs(state, regular.id) ? regular : undefined;
}

/** The organiser says who an entrant was in earlier events, or with null that they are new. */
export function recognise({ state }: Facts, entrant: EntrantState, regular: string | null): Decision {
  if (regular === entrant.regular) return ok(null);
  if (state.next) return refuse('has-next');
  const known = state.season.regulars.find(({ id }) => id === regular);
  if (regular !== null && !known) return refuse('no-such-regular');
  if (known && isPlayingAs(state, known.id)) return refuse('regular-taken', { name: known.name });
  return ok({ type: 'recognised', entrant: entrant.id, regular });
}
