// What has changed in a room that is the same for every viewer.
import { diff, listChange, withListChange, type RareChanges, type Room } from '@tableside/protocol';
import type { Folded } from '../model/fold.ts';
import type { Presence } from '../model/presence.ts';
import { countdownOf, winnersOf } from '../model/projection.ts';
import type { RoomState } from '../model/state.ts';
import { isHeld, timerWaitsFor } from '../model/timer.ts';
import type { Connection } from './connection.ts';

/** What a room's connections were told at one time. */
export interface Published {
  state: RoomState;
  presence: Presence;
  room: Room;
}

/** The same changes in each protocol's form. */
export type RoomChanges = Record<Connection['protocol'], RareChanges>;

const holdOf = ({ state, presence }: Omit<Published, 'room'>): string =>
  [isHeld(state, presence), ...timerWaitsFor(state)].join();

/** Nothing if there are none. */
export function roomChanges(
  before: Published,
  { state, presence, room }: Published,
  said: Folded['said'],
  now: number,
): RoomChanges | undefined {
  const rare: RareChanges = {};
  const patch = diff(before.room, room);
  if (patch !== undefined) rare.room = patch;
  const stoppedOrStarted = state.timer && holdOf({ state, presence }) !== holdOf(before);
  const isAnother = state.timer !== before.state.timer || state.longClock !== before.state.longClock;
  if (isAnother || stoppedOrStarted) rare.clock = countdownOf(state, presence, now);
  if (winnersOf(state) !== winnersOf(before.state)) rare.winners = winnersOf(state);
  if (said) rare.chat = [said];
  if (Object.keys(rare).length === 0) return undefined;

  const guests = rare.room ? listChange(before.room.guests, room.guests, ({ member }) => member) : undefined;
  if (!guests) return { 1: rare, 2: rare };
  const aligned = { ...before.room, guests: withListChange(before.room.guests, guests) };
  return { 1: rare, 2: { ...rare, guests, room: diff(aligned, room) } };
}
