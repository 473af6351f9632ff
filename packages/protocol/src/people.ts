import type { Badge } from './badges.ts';
import type { RoomSummary } from './snapshot.ts';

/** Somewhere that a person is a member, an entrant or the organiser. */
export interface Place {
  code: string;
  kind: 'room' | 'tournament';
  /** This device's own. */
  token: string;
  /** It is their turn. */
  awaited: boolean;
  /** Somebody is waiting for them to answer a request. */
  asked: boolean;
  /** It is another player's, who shares this device. */
  guest: boolean;
  /** The time of its last entry, in milliseconds since 1970. */
  activeAt: number;
  /** Both are null if the room cannot be read just now. */
  role: 'host' | 'player' | 'spectator' | 'organiser' | 'entrant' | 'withdrawn' | null;
  summary: Omit<RoomSummary, 'awaited'> | null;
}

export interface Device {
  id: string;
  /** It is the one that asks. */
  current: boolean;
  browser: string | null;
  system: string | null;
  /** To within an hour, in milliseconds since 1970. */
  seenAt: number;
}

/** A person, as one of their devices is told. */
export interface Me {
  name: string | null;
  badge: Badge | null;
  /** When they last asked for a recovery code, in milliseconds since 1970. */
  recoveryAt: number | null;
  places: Place[];
  devices: Device[];
}
