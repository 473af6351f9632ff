import { randomHex, TournamentApi, TournamentClient, type ConnectionStatus } from '@tableside/client';
import { refuse } from '@tableside/kit';
import { explain } from '@tableside/kit/shell';
import {
  findPass,
  tableOf,
  type Problem,
  type Result,
  type TableCommand,
  type TableWait,
  type Tournament,
  type TournamentCommand,
  type TournamentRole,
} from '@tableside/protocol';
import { onMount } from 'svelte';
import { holdingPress } from '../platform/browser/held-press.ts';
import { BASE, redirect } from '../platform/router.svelte.ts';
import { storedDevice } from '../platform/storage/device.ts';
import { memoryOf, remember, type Memory } from '../platform/storage/tournaments.ts';
import { remember as rememberRoom, visitTo } from '../platform/storage/visits.ts';
import { t } from '../words/tournament.ts';
import { isServerNear } from './early-snapshot.ts';
import { person } from './person.svelte.ts';
import { untilAnswered } from './unanswered.ts';

/** Long enough for the next page to take the connection over. */
const HANDOVER_MS = 5000;

export const tournamentApi = new TournamentApi(BASE);

/** This page's line to a tournament: the headless client, made reactive. A wall only ever watches. */
export class TournamentSession {
  readonly code: string;
  tournament = $state.raw<Tournament>();
  role = $state.raw<TournamentRole>({ entrant: null, asking: false });
  waits = $state.raw<TableWait[]>([]);
  /** It is this entrant's turn at their table. */
  awaited = $state(false);
  status = $state<ConnectionStatus>('connecting');
  problem = $state.raw<Problem>();
  memory = $state.raw<Memory>({});

  readonly #isWall: boolean;
  #client: TournamentClient | undefined;
  #stopListening = new AbortController();

  constructor(code: string, as: 'person' | 'wall') {
    this.code = code;
    this.#isWall = as === 'wall';
    addEventListener('storage', () => this.#recall(), this.#stopListening);
    this.#recall();
    if (!this.#isWall) void this.#lookAhead(this.#catchUp());
  }

  get isOrganiser(): boolean {
    return this.memory.organiser !== undefined && !this.wasReplaced;
  }

  /** The organiser's place that this browser had has gone to someone else. */
  get wasReplaced(): boolean {
    const { organiser = '' } = this.memory;
    const isLost = person.me?.places.every(({ token }) => token !== organiser) ?? false;
    return isLost && storedDevice().settled.includes(organiser);
  }

  /** A person has two places here if two browsers entered, and then turned out to be theirs. */
  get otherPlace(): string | undefined {
    const tokens = (person.me?.places ?? []).flatMap(({ code, role, token }) =>
      code === this.code && role === 'entrant' ? token : [],
    );
    return tokens.length > 1
      ? tokens[(tokens.indexOf(this.memory.token ?? '') + 1) % tokens.length]
      : undefined;
  }

  /** Takes up an organiser's link, if that is what the page was opened with. */
  async claim(): Promise<void> {
    const pass = findPass(location.hash);
    if (!pass) return;
    history.replaceState(null, '', location.pathname);
    const claimed = await person.take((person) => tournamentApi.claim(this.code, { pass, person }));
    if (claimed.ok) this.remember({ organiser: claimed.value.token });
    else refuse(explain(claimed.error));
  }

  /** These two answer with what went wrong, if anything did. No name is needed where the tournament hands them out. */
  async enter(name?: string): Promise<Problem | undefined> {
    const before = this.memory.token;
    await this.#catchUp();
    // They have entered on another device meanwhile.
    if (this.memory.token !== before || (before && this.status === 'connecting')) return undefined;
    const { key = randomHex(16) } = memoryOf(this.code);
    this.remember({ key });
    return this.#adopt(
      person.take(
        (person) => untilAnswered(() => tournamentApi.enter(this.code, { name, key, person })),
        name,
      ),
    );
  }

  askFor(entrant: string): Promise<Problem | undefined> {
    return this.#adopt(person.take((person) => tournamentApi.requestPlace(this.code, { entrant, person })));
  }

  /** Whether it was accepted. A refusal is shown. */
  send(command: TournamentCommand): Promise<boolean> {
    const isOwn = command.type === 'withdraw' && !command.entrant;
    return this.#shown(
      tournamentApi.send(this.code, (isOwn ? this.memory.token : this.memory.organiser) ?? '', command),
    );
  }

  sendAt(table: string, command: TableCommand): Promise<boolean> {
    return this.#shown(tournamentApi.sendAt(this.code, this.memory.organiser ?? '', table, command));
  }

  startRound(round: number): Promise<boolean> {
    return this.#shown(tournamentApi.startRound(this.code, this.memory.organiser ?? '', round));
  }

  remember(changes: Memory): void {
    remember(this.code, { name: this.tournament?.name ?? this.memory.name, ...changes });
    this.#recall();
  }

  /** The room of this entrant's table, while it is being played. */
  get ownTable(): string | undefined {
    const table = this.tournament && tableOf(this.tournament, this.role.entrant);
    return table?.status === 'playing' ? table.room : undefined;
  }

  goToTable(room: string): void {
    rememberRoom(room, { token: this.memory.token });
    redirect(`r/${room}`);
  }

  close(): void {
    this.#stopListening.abort();
    this.#client?.close();
  }

  /** A newcomer far away sees the tournament, and can enter it, while the socket opens. Only the socket says who a token is. */
  async #lookAhead(catchingUp: Promise<void>): Promise<void> {
    const isNewcomer = (): boolean => !this.memory.token && !this.memory.organiser;
    if (isServerNear() || !isNewcomer()) return;
    const [found] = await Promise.all([tournamentApi.tournament(this.code), catchingUp]);
    if (found.ok && isNewcomer()) this.tournament ??= found.value;
  }

  /** Someone whose entry was never answered has a place, and as a person no name. */
  async #namePerson(): Promise<void> {
    const client = this.#client;
    if (person.me?.name !== null || !this.memory.token || !client) return;
    const tournament = await client.until().catch(() => undefined);
    const own = tournament?.entrants.find(({ id }) => id === client.role.entrant);
    if (own && !tournament?.friendlyNames) await person.refresh({ name: own.name });
  }

  /** Takes up what the person's other devices have done, or that this one has been signed out. */
  async #catchUp(): Promise<void> {
    await person.refresh();
    if (this.#stopListening.signal.aborted) return;
    this.#recall();
    void this.#namePerson();
  }

  /** It answers once the page has connected with the new token, and so shows the place. */
  async #adopt(granting: Promise<Result<{ token: string }>>): Promise<Problem | undefined> {
    const granted = await granting;
    if (!granted.ok) return granted.error;
    this.remember({ token: granted.value.token });
    await this.#client?.until().catch(() => undefined);
    return undefined;
  }

  async #shown(answering: Promise<Result<unknown>>): Promise<boolean> {
    const answer = await holdingPress(answering);
    if (!answer.ok && answer.error.code === 'unauthorized') await this.#catchUp();
    if (!answer.ok) refuse(this.wasReplaced ? t('replaced') : explain(answer.error));
    return answer.ok;
  }

  /** Connects afresh if this tab or another has stored new tokens. */
  #recall(): void {
    const before = this.memory;
    const { token, organiser } = (this.memory = this.#isWall ? {} : memoryOf(this.code));
    const last = this.#client;
    if (last && token === before.token && organiser === before.organiser) return;
    const client = new TournamentClient({
      url: BASE,
      code: this.code,
      token: token ?? organiser,
      organiser,
      waits: this.#isWall || this.isOrganiser,
    });
    this.#client = client;
    last?.close();
    this.status = client.status;
    client.subscribe(() => {
      if (client !== this.#client) return;
      ({ status: this.status, problem: this.problem } = client);
      if (client.problem?.reason === 'signed-out') void this.#catchUp();
      if (!client.tournament) return;
      ({ tournament: this.tournament, role: this.role, waits: this.waits, awaited: this.awaited } = client);
      noteLuck(client);
    });
  }
}

/** Keeps what the latest table's record must agree with, where its replay will look for it. */
function noteLuck({ luck }: TournamentClient): void {
  const [room, seen] = [...luck].at(-1) ?? [];
  if (!room || !seen) return;
  const { hashes, bytes } = visitTo(room);
  if (hashes?.[1] && (bytes?.[1] ?? !seen.bytes)) return;
  rememberRoom(room, { hashes: { 1: seen.commitment }, bytes: seen.bytes ? { 1: seen.bytes } : undefined });
}

let shared: { session: TournamentSession; closing?: ReturnType<typeof setTimeout> } | undefined;
/** The last table that this page was taken to. Someone who has left it on purpose is not taken back. */
let takenTo: string | undefined;

/** One connection serves the tournament's page, its tables' and their replays' in turn. Call it as a component is set up. */
export function sharedSession(code: string): TournamentSession {
  if (shared?.session.code !== code) {
    shared?.session.close();
    shared = { session: new TournamentSession(code, 'person') };
  }
  const own = shared;
  const { session } = own;
  onMount(() => {
    clearTimeout(own.closing);
    return () => {
      own.closing = setTimeout(() => {
        session.close();
        if (shared === own) shared = undefined;
      }, HANDOVER_MS);
    };
  });
  return session;
}

/** Takes the entrant to each new table, and back to one that they are let into again. `here` is the room that is on show. */
export function takeToTables(session: TournamentSession, here?: string): void {
  $effect(() => {
    const table = session.ownTable;
    if (!session.tournament || table === takenTo) return;
    takenTo = table;
    if (table && table !== here) session.goToTable(table);
  });
}

/** What the parts of a tournament's page are given, once it has arrived. */
export interface TournamentProps {
  session: TournamentSession;
  tournament: Tournament;
}
