import { noRelay, type Relay } from '../log/relay.ts';
import { Roster, type Membership } from './roster.ts';

/** For a server with PostgreSQL and no Redis. It knows who is away only while no other server uses its database. */
export function loneRelay(membership: Membership): Relay {
  const roster = new Roster(membership, (server) => server === membership.id);
  return {
    ...noRelay,
    get working() {
      return roster.hearsAll;
    },
    get knowsPresence() {
      return roster.isSettled;
    },
    close: () => roster.close(),
  };
}
