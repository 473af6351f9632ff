import { isOpen, type Entrant, type Tournament, type TournamentTable } from '@tableside/protocol';
import { holderAmong } from '../../identity/holders.ts';
import type { Pass } from '../../identity/passes.ts';
import type { PendingRequest } from '../../identity/requests.ts';
import type { Season } from './events.ts';

export interface EntrantState extends Omit<Entrant, 'connected'> {
  tokenHash: string;
  /** They had to wait, and have never been let in. */
  unapproved: boolean;
}

export interface TableState extends TournamentTable {
  /** Who had played enough to count when the table was handed to bots. */
  counted?: string[];
  /** Those who withdrew, and whose seats went to latecomers. */
  replaced?: string[];
  /** The entrants who came to speak there, and have no seat at it. */
  visitedBy?: string[];
}

export interface TournamentState extends Omit<Tournament, 'status' | 'entrants' | 'requests' | 'tables'> {
  /** Keeps tokens that are derived from a key unguessable. */
  salt: string;
  /** The hash of a token for each of the organiser's devices. */
  organisers: string[];
  /** The one-time pass for another. */
  pass: Pass | null;
  entrants: EntrantState[];
  /** Each token becomes that entrant's, if the organiser agrees. */
  requests: PendingRequest[];
  /** How many there have ever been. */
  requested: number;
  tables: TableState[][];
  /** The latest round is seated, and its rooms may not all have been made yet. */
  laying: boolean;
  /** When it was seated, on the server's own clock. */
  seatedAt: number;
  /** Until then its tables are sent no rules of conduct, which a server of an earlier release could not read. */
  setsConduct: boolean;
  /** The tables that have yet to follow a change of conduct: by room, the position of that change. */
  behind: Record<string, number>;
  /** The hashes of the tokens of visitors who were muted at a table. */
  mutedVisitors: string[];
  season: Season;
}

export const isBehind = ({ behind }: TournamentState): boolean => Object.keys(behind).length > 0;

export const everSeatedAt = ({ players, replaced = [] }: TableState): string[] => [
  ...players.flatMap((id) => id ?? []),
  ...replaced,
];

export const knownAt = (table: TableState): string[] => [
  ...new Set([...everSeatedAt(table), ...(table.visitedBy ?? [])]),
];

export const publicNameOf = ({ name, unapproved }: EntrantState): string => (unapproved ? '' : name);

export const isOrganiser = ({ organisers }: TournamentState, tokenHash: string | undefined): boolean =>
  organisers.some((hash) => hash === tokenHash);

export const latestTables = ({ tables }: TournamentState): TableState[] => tables.at(-1) ?? [];

export const isMidRound = (state: TournamentState): boolean => latestTables(state).some(isOpen);

export const isFinished = (state: TournamentState): boolean =>
  state.ended || (state.tables.length >= state.rounds && !isMidRound(state));

export const findEntrant = (
  { entrants }: TournamentState,
  id: string | null | undefined,
): EntrantState | undefined => entrants.find((entrant) => entrant.id === id);

export const holderOf = (
  { entrants }: TournamentState,
  tokenHash: string | undefined,
): EntrantState | undefined => holderAmong(entrants, tokenHash);

/** Whether a token is an entrant's or the organiser's. */
export const isKnown = (state: TournamentState, tokenHash: string | undefined): boolean =>
  holderOf(state, tokenHash) !== undefined || isOrganiser(state, tokenHash);
