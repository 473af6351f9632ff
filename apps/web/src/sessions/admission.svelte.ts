import { randomHex } from '@tableside/client';
import { refuse } from '@tableside/kit';
import { explain } from '@tableside/kit/shell';
import {
  findInvite,
  findPass,
  inviteFragment,
  type Credentials,
  type Problem,
  type Snapshot,
} from '@tableside/protocol';
import { api } from '../platform/router.svelte.ts';
import { forgetKept } from '../platform/storage/kept.svelte.ts';
import { forget, remember, visitTo, type Visit } from '../platform/storage/visits.ts';
import { t } from '../words/room.ts';
import type { Sentence } from '../words/sentence.ts';
import { person } from './person.svelte.ts';
import { untilAnswered } from './unanswered.ts';

/** What this page shows a room to be let in, and how it comes by that. A screen only ever watches. */
export class Admission {
  /** Why this browser is not the member that it was, or asked to be. */
  farewell = $state.raw<Sentence>();
  /** The pass of a seat link that was opened in a browser with a seat of its own. */
  pass = $state<string>();
  asked = $state.raw<Visit['asked']>();
  /** The tokens of the others who play on this device. With any, the page must not connect as one player. */
  guests = $state.raw<string[]>([]);
  readonly #code: string;
  readonly #screen: boolean;
  readonly #connect: (credentials: Credentials) => void;
  readonly #refusedInvites: string[] = [];
  #shown: Credentials = {};
  #requested: string | undefined;
  /** The last token that the room was seen to accept. */
  #proved: string | undefined;

  constructor(code: string, screen: boolean, connect: (credentials: Credentials) => void) {
    this.#code = code;
    this.#screen = screen;
    this.#connect = connect;
  }

  /** Goes by the page's address and by what the browser holds. */
  async begin(): Promise<void> {
    if (!this.#screen && !visitTo(this.#code).token) await person.refresh();
    const { token, asked, guests = [] } = this.#screen ? ({} as Visit) : visitTo(this.#code);
    this.asked = asked;
    this.pass = this.#screen ? undefined : findPass(location.hash);
    if (this.pass) history.replaceState(null, '', location.pathname);
    if (this.pass && !token) void this.claim();
    else if (this.pass && guests.length > 0) void this.claimBeside(this.pass).then(() => this.#enter(token));
    else this.#enter(token);
  }

  /** Answers with what went wrong, if anything did. */
  async join(name: string, role: 'player' | 'spectator'): Promise<Problem | undefined> {
    const device = await person.identify();
    if (!device.ok) return device.error;
    const { token, key = randomHex(16) } = visitTo(this.#code);
    if (token && token !== this.#shown.token) return void this.#enter(token);
    remember(this.#code, { key });
    const request = { name, role, key, invite: this.#shown.invite, person: device.value };
    const joined = await untilAnswered(() => api.join(this.#code, request));
    if (!joined.ok) return joined.error;
    void person.refresh({ name });
    return void this.become(joined.value.token);
  }

  /** Answers with what went wrong, if anything did. Someone who was watching under a name gives that up. */
  async askFor(member: string): Promise<Problem | undefined> {
    const asked = await person.take((person) =>
      api.requestSeat(this.#code, { member, invite: this.#shown.invite, person }),
    );
    if (!asked.ok) return asked.error;
    remember(this.#code, { token: undefined, member: undefined, asked: (this.asked = asked.value) });
    this.farewell = undefined;
    // A new connection's snapshot is sure to be later than the request.
    return void this.#enter(undefined);
  }

  withdraw(): void {
    remember(this.#code, { asked: (this.asked = undefined) });
  }

  async claim(): Promise<void> {
    const { pass = '' } = this;
    this.pass = undefined;
    const claimed = await person.take((person) => api.claim(this.#code, { pass, person }));
    if (claimed.ok) return this.become(claimed.value.token);
    this.farewell = () => explain(claimed.error);
    this.#enter(visitTo(this.#code).token);
  }

  /** Has the seat that a pass is for played on this device, beside its own. */
  async claimBeside(pass: string): Promise<void> {
    this.pass = undefined;
    const claimed = await person.take((person) => api.claim(this.#code, { pass, person, guest: true }));
    if (claimed.ok) this.share([claimed.value.token]);
    else refuse(explain(claimed.error));
  }

  /** Has these members play on this device too. */
  share(tokens: string[]): void {
    const { guests = [] } = visitTo(this.#code);
    this.guests = [...guests, ...tokens.filter((token) => !guests.includes(token))];
    remember(this.#code, { guests: this.guests });
  }

  /** Keeps up with what another tab has stored. `member` is who this one is connected as. */
  follow(member: string | null): void {
    if (this.#screen) return;
    const { token, asked, guests } = visitTo(this.#code);
    if (guests?.length) return this.#enter(token);
    if (token && !asked) this.asked = undefined;
    if (token === this.#shown.token) return;
    if (token) this.become(token);
    // Two tabs that store at the same moment can undo each other.
    else if (member !== null) remember(this.#code, { token: this.#shown.token });
  }

  /** Notes a token that has proved good, the room's invitation, and the answer to a request for a seat. */
  see({ room, member }: Snapshot): void {
    if (member !== null && !visitTo(this.#code).token)
      remember(this.#code, { token: this.#shown.token, asked: undefined });
    if (member !== null && this.#proved !== this.#shown.token) {
      this.#proved = this.#shown.token;
      const own = [...room.seats, ...room.guests].find((other) => other.member === member);
      void person.prove(this.#proved, own?.name);
    }
    const invite = room.invite ?? undefined;
    if (invite !== visitTo(this.#code).invite) remember(this.#code, { invite });
    if (invite !== findInvite(location.hash))
      history.replaceState(history.state, '', location.pathname + location.search + inviteFragment(invite));
    const { asked } = this;
    if (!asked || room.requests.some(({ id }) => id === asked.request)) return;
    // The request may have been refused, so its token is only tried. Stored now, it could replace another tab's good one.
    this.asked = undefined;
    this.#requested = asked.token;
    this.#enter(asked.token);
  }

  /** Tries another way in after a refusal, and says whether there was one. Someone who was removed stays out. */
  tryAgain(problem: Problem): boolean {
    const { code, reason } = problem;
    const { token, invite } = this.#shown;
    if (code !== 'unauthorized' && reason !== 'room-private') return false;
    if (this.pass) void this.claim();
    else if (reason === 'removed') return false;
    else if (reason === 'room-private') {
      if (invite) this.#refusedInvites.push(invite);
      if (!this.#nextInvite()) return false;
      this.#enter(token);
    } else {
      const stored = visitTo(this.#code).token;
      // Another tab may have stored a newer token.
      if (stored && stored !== token) this.#enter(stored);
      else void this.#giveUp(reason === 'unknown-token' ? undefined : problem);
    }
    return true;
  }

  /** A token serves as one too, and that of a granted request may be all that still does. */
  #nextInvite(): string | undefined {
    const { invite, token } = visitTo(this.#code);
    return [findInvite(location.hash), invite, this.#screen ? token : this.asked?.token].find(
      (each) => each && !this.#refusedInvites.includes(each),
    );
  }

  /** The person may have been given the place again, on another of their devices. */
  async #giveUp(why: Problem | undefined): Promise<void> {
    const refused = this.#shown.token;
    await person.refresh();
    const { token } = visitTo(this.#code);
    if (token && token !== refused) return this.become(token);
    const wasAsking = refused === this.#requested;
    this.farewell = () => explain(why) ?? t(wasAsking ? 'request.declined' : 'seatGone');
    remember(this.#code, { token: undefined, member: undefined, asked: undefined });
    forgetKept(this.#code);
    // A device that has been signed out is a stranger to a private room too.
    if (why?.reason === 'signed-out') {
      forget(this.#code);
      history.replaceState(null, '', location.pathname);
    }
    this.#enter(undefined);
  }

  /** Connects as whoever this token is, and remembers it. */
  become(token: string): void {
    remember(this.#code, { token, asked: (this.asked = undefined) });
    this.farewell = undefined;
    this.#enter(token);
  }

  #enter(token: string | undefined): void {
    this.#shown = { token, invite: this.#nextInvite() };
    this.guests = (!this.#screen && token && visitTo(this.#code).guests) || [];
    if (this.guests.length === 0) this.#connect(this.#shown);
  }
}
