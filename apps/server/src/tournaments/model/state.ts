import { isOpen, type Entrant, type Tournament, type TournamentTable } from '@tableside/protocol';
import { holderAmong } from '../../identity/holders.ts';
import type { Pass } from '../../identity/passes.ts';
import type { PendingRequest } from '../../identity/requests.ts';

export interface EntrantState extends Omit<Entrant, 'connected'> {
  tokenHash: string;
}

export interface TableState extends TournamentTable {
  /** Who had played enough to count when the table was handed to bots. */
  counted?: string[];
  /** Those who withdrew, and whose seats went to latecomers. */
  replaced?: string[];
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
}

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
  holderOf(state, tokenHash) !== undefined || state.organisers.some((hash) => hash === tokenHash);
