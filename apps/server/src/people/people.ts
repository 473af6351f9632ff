import { LIMITS } from '@tableside/protocol';
import type { Services } from '../rooms/live/services.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import { withFaultsMarked } from '../store/faults.ts';
import { PassesTable } from '../store/people/passes-table.ts';
import { PeopleTable } from '../store/people/people-table.ts';
import { PlacesTable } from '../store/people/places-table.ts';
import type { TournamentRegistry } from '../tournaments/registry.ts';
import { Devices } from './devices.ts';
import { Glances } from './glances.ts';
import { Holdings } from './holdings.ts';
import { SignOuts } from './sign-outs.ts';

const DAY = 24 * 3_600_000;
/** For this long a device that was signed out is told so, and clears itself, when it next comes. */
const SIGNED_OUT_KEPT_MS = 90 * DAY;

/** All that the server knows of people. Its methods reject with a `StoreFault` if the store fails. */
export interface People {
  devices: Devices;
  holdings: Holdings;
  signOuts: SignOuts;
  passes: PassesTable;
  /** Deletes the places in deleted rooms, and then the people who have none and have not been seen for a day. */
  sweep: (today: number) => Promise<void>;
}

export function openPeople(
  { store, secrets, clock }: Services,
  rooms: RoomRegistry,
  tournaments: TournamentRegistry,
): People {
  const sql = withFaultsMarked(store);
  const [people, places, passes] = [new PeopleTable(sql), new PlacesTable(sql), new PassesTable(sql)];
  const signOuts = new SignOuts(people, places, clock);
  return {
    devices: new Devices({ people, passes, secrets, clock, onSignOut: () => signOuts.check() }),
    holdings: new Holdings(places, new Glances(rooms, tournaments), store),
    signOuts,
    passes,
    async sweep(today) {
      await places.sweep();
      await people.sweep(today - DAY, today - SIGNED_OUT_KEPT_MS);
      await passes.sweep(today - LIMITS.hostLinkLifeMs);
    },
  };
}
