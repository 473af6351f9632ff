// What the organiser decides about names and chat holds at every table, those of earlier rounds too.
import type { TournamentEvent } from './events.ts';
import { knownAt, type TableState, type TournamentState } from './state.ts';

/** Which tables an event concerns, if it changes who may say what, or under what name. */
function reachOf(
  state: TournamentState,
  event: TournamentEvent,
): ((table: TableState) => boolean) | undefined {
  const everywhere = (): boolean => true;
  switch (event.type) {
    case 'set':
      return (event.settings.chat ?? event.settings.visitors) === undefined ? undefined : everywhere;
    case 'visited':
      return ({ room }) => room === event.room;
    case 'handed-over':
      return everywhere;
    case 'pass-claimed':
      return state.setsConduct ? everywhere : undefined;
    case 'muted':
    case 'renamed':
    case 'withdrawn':
    case 'admitted':
      return event.type === 'muted' || event.spreads
        ? (table) => knownAt(table).includes(event.entrant)
        : undefined;
    default:
      return undefined;
  }
}

/** Notes the tables that have yet to be told of the event at this position, so that a restart does not forget them. */
export function withTablesBehind(
  state: TournamentState,
  event: TournamentEvent,
  position: number,
): TournamentState {
  if (event.type === 'followed' || event.type === 'relocated') {
    const { rooms, version } = event.type === 'followed' ? event : { rooms: [event.room], version: position };
    const isStillBehind = ([room, since]: [string, number]): boolean =>
      since >= version || !rooms.includes(room);
    return { ...state, behind: Object.fromEntries(Object.entries(state.behind).filter(isStillBehind)) };
  }
  const reaches = reachOf(state, event);
  if (!reaches) return state;
  const rooms = state.tables
    .flat()
    .flatMap((table) => (reaches(table) ? [[table.room, position] as const] : []));
  return { ...state, setsConduct: true, behind: { ...state.behind, ...Object.fromEntries(rooms) } };
}
