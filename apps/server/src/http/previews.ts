// What a chat shows of a link that is pasted into it.
import { findGame, type Game } from '@tableside/rules';
import type { RoomData } from '../rooms/model/state.ts';
import type { TournamentState } from '../tournaments/model/state.ts';

export interface Preview {
  title: string;
  /** The id of the game whose picture goes with it. */
  game?: string;
}

export const PLAIN: Preview = { title: 'Tableside' };

const nameOf = (catalogue: readonly Game[], id: string): string => findGame(catalogue, id)?.name ?? 'a game';

/** A request for a page carries no invitation, so it is told nothing of a private room. */
export function ofRoom({ invite, name, game, tournament }: RoomData, catalogue: readonly Game[]): Preview {
  if (invite) return { title: 'Come and play a game on Tableside' };
  const named = tournament?.name ?? name;
  const playing = `play ${nameOf(catalogue, game)} on Tableside`;
  return { title: named ? `${named}: come and ${playing}` : `Come and ${playing}`, game };
}

export const ofTournament = ({ name, game }: TournamentState, catalogue: readonly Game[]): Preview => ({
  title: `${name}: a tournament of ${nameOf(catalogue, game)} on Tableside`,
  game,
});
