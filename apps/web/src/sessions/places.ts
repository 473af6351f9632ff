// The server knows which places are a person's. The browser keeps a copy of the tokens, so that a page can connect at once.
import type { Adoption, Place } from '@tableside/protocol';
import { memoryOf, ownTournaments, remember as rememberTournament } from '../platform/storage/tournaments.ts';
import { allVisits, remember, visitTo } from '../platform/storage/visits.ts';
import { tokensAmong } from './own-place.ts';

export function heldTokens(): Adoption[] {
  const held = [
    ...ownTournaments().map(([code, { organiser, token }]) => ({ code, tokens: [organiser, token] })),
    ...allVisits().map(([code, { token, guests = [] }]) => ({ code, tokens: [token, ...guests] })),
  ];
  return held.flatMap(({ code, tokens }) => tokens.flatMap((token) => (token ? { code, token } : [])));
}

/** A stored token gives way only if the server has answered for it, so that none is ever lost. */
export function storePlaces(places: Place[], answered: string[]): void {
  const givesWay = (token: string | undefined): boolean => !token || answered.includes(token);
  for (const { code, kind, role, token, activeAt } of places) {
    if (role === null) continue;
    if (kind === 'room') {
      const visit = visitTo(code);
      const here = places.filter((place) => place.code === code);
      const tokens = tokensAmong(here, visit);
      const isNews = tokens.token !== visit.token || String(tokens.guests) !== String(visit.guests ?? []);
      if (isNews && [visit.token, ...(visit.guests ?? [])].every(givesWay))
        remember(code, { ...tokens, at: visit.at ?? activeAt });
    } else {
      const [memory, as] = [memoryOf(code), role === 'organiser' ? role : 'token'] as const;
      const isListed = places.some((place) => place.token === memory[as] && place.role !== 'withdrawn');
      if (!isListed && memory[as] !== token && givesWay(memory[as]))
        rememberTournament(code, { [as]: token, at: memory.at ?? activeAt });
    }
  }
}
