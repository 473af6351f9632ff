import type { Tournament, TournamentSeason } from '@tableside/protocol';
import { tournamentApi } from '../../../sessions/tournament-session.svelte.ts';

interface WatchedSeason {
  readonly season: TournamentSeason | undefined;
  refresh: () => void;
}

/** The season of a tournament that follows another, fetched again whenever it may have changed. Call it as a component is set up. */
export function watchSeason(read: () => Tournament): WatchedSeason {
  let season = $state.raw<TournamentSeason>();
  let refreshes = $state(0);
  const code = $derived(read().previous && read().code);
  const standing = $derived.by(() => {
    const { tables, entrants } = read();
    const known = entrants.flatMap(({ name, regular, status }) =>
      regular || tables.length > 0 ? [name, regular, status] : [],
    );
    return JSON.stringify([refreshes, tables.flat().filter(({ result }) => result).length, known]);
  });
  $effect(() => {
    void standing;
    let isLatest = true;
    if (code) void tournamentApi.season(code).then((found) => found.ok && isLatest && (season = found.value));
    return () => (isLatest = false);
  });
  return {
    get season() {
      return season;
    },
    refresh: () => void (refreshes += 1),
  };
}
