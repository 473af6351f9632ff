import type { Library } from '../library/library.ts';
import type { People } from '../people/people.ts';
import type { Metrics } from '../platform/metrics.ts';
import type { Settings } from '../platform/settings.ts';
import type { Push } from '../push/push.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import type { Services } from '../rooms/live/services.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { Records } from '../rooms/stored/records.ts';
import type { Sharing } from '../sharing/sharing.ts';
import type { LiveTournament } from '../tournaments/live/live-tournament.ts';
import type { TournamentRegistry } from '../tournaments/registry.ts';
import type { Finder } from './finder.ts';
import type { Limiter } from './limiter.ts';

/** What the HTTP routes and the sockets share. */
export interface Context {
  settings: Settings;
  services: Services;
  library: Library;
  /** How the games from outside differ from those of the cluster's other servers. */
  gameDifferences(): string[];
  rooms: RoomRegistry;
  finder: Finder<LiveRoom>;
  tournaments: TournamentRegistry;
  tournamentFinder: Finder<LiveTournament>;
  people: People;
  records: Records;
  limiter: Limiter;
  metrics: Metrics;
  push: Push;
  sharing: Sharing;
  /** The server's addresses without a tunnel. */
  publicUrls(): Promise<[string, ...string[]]>;
  localUrl(): string;
  switchUrl(): Promise<string>;
  /** Set once the server has been asked to stop. */
  draining: boolean;
}
