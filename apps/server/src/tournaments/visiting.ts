import type { Join, Result } from '@tableside/protocol';
import { join, type Keyed, type Membership } from '../rooms/admission.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import { entrantAmong, visit } from './model/decide-visits.ts';
import type { TournamentRegistry } from './registry.ts';

/**
 * A person who holds these places joins a tournament's table to speak there. An entrant comes as who they are in the
 * tournament, whatever name they give, so that all that the organiser decides about them holds at this table too.
 */
export async function joinTable(
  tournaments: TournamentRegistry,
  table: LiveRoom,
  request: Keyed<Join>,
  holders: string[],
): Promise<Result<Membership>> {
  const { code, tournament } = table.state.room;
  const found = await tournaments.find(tournament?.code);
  if (!found.ok) return found.error.code === 'not-found' ? join(table, request) : found;
  const live = found.value;
  const noted = await live.submit((facts) => visit(facts, code, holders));
  const told = noted.ok ? await live.look() : noted;
  return told.ok ? join(table, request, entrantAmong(live.state, holders)) : told;
}
