// What a server tells its own pages of the games from outside. It is no part of the protocol for programs.

/** It is in the page's head. */
export interface OutsideGames {
  /** The first file of each game that is on offer. */
  lids: string[];
  /** By id, those that are kept only for the rooms that have played them. */
  former: Record<string, { name: string; edition: string }>;
}

/** How the game that `tableside dev` is showing stands. */
export interface Draft {
  /** It changes whenever an edit has compiled. */
  digest: string | null;
  /** What is wrong with the latest edit. */
  faults: string[];
}
