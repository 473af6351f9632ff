import type { Game } from '@tableside/rules';
import type { Facts } from '../model/decision.ts';
import type { Presence } from '../model/presence.ts';
import type { RoomState } from '../model/state.ts';
import type { Services } from './services.ts';

/** What a decision may look at, at this moment. It is a class since an object with a getter of its own is slow to make. */
export class FactsNow implements Facts {
  readonly state: RoomState;
  readonly presence: Presence;
  readonly knowsPresence: boolean;
  readonly now: number;
  readonly sleptSince: Facts['sleptSince'];
  readonly catalogue: readonly Game[];
  readonly #secrets: Services['secrets'];

  constructor(state: RoomState, presence: Presence, { clock, catalogue, secrets, relay }: Services) {
    this.state = state;
    this.presence = presence;
    this.knowsPresence = relay.knowsPresence;
    this.now = clock.now();
    this.sleptSince = (moment) => clock.sleptSince(moment);
    this.catalogue = catalogue;
    this.#secrets = secrets;
  }

  /** Drawn on demand, since a move needs none. */
  get nonce(): string {
    return this.#secrets.hex(32);
  }
}
