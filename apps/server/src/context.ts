import type { Limiter } from './limiter.ts';
import type { Metrics } from './metrics.ts';
import type { Finder } from './finder.ts';
import type { LiveRoom } from './rooms/live/live-room.ts';
import type { Services } from './rooms/live/services.ts';
import type { Records } from './rooms/log/records.ts';
import type { RoomRegistry } from './rooms/registry.ts';
import type { Settings } from './settings.ts';
import type { AddressBook } from './sockets/address-book.ts';
import type { LiveTournament } from './tournaments/live-tournament.ts';
import type { TournamentRegistry } from './tournaments/registry.ts';

/** What the HTTP routes and the sockets share. */
export interface Context {
  settings: Settings;
  services: Services;
  rooms: RoomRegistry;
  finder: Finder<LiveRoom>;
  tournaments: TournamentRegistry;
  tournamentFinder: Finder<LiveTournament>;
  records: Records;
  limiter: Limiter;
  addresses: AddressBook;
  metrics: Metrics;
  publicUrls(): Promise<[string, ...string[]]>;
  /** Set once the server has been asked to stop. */
  draining: boolean;
}
