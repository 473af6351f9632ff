import { TournamentApi, TournamentClient, type RoomClient } from '@tableside/client';
import type { CreateTournament, TournamentCommand } from '@tableside/protocol';
import { range } from '@tableside/rules';
import { later } from './scratch.ts';
import { autoplay, connect, must } from './table.ts';

const SHORT_DOTS = { name: 'Cup', game: 'dots', options: { rules: 'hunt', games: 1 }, rounds: 2 };

/** A tournament in its lobby, with ways to act as its organiser and its entrants. */
export async function openTournament(
  url: string,
  entrants: number | string[],
  request: Partial<CreateTournament> = {},
) {
  const cup = tournamentAt(url, must(await new TournamentApi(url).create({ ...SHORT_DOTS, ...request })));
  const names = Array.isArray(entrants) ? entrants : range(entrants).map((number) => `Entrant ${number}`);
  for (const name of names) await cup.enter(name);
  return cup;
}

/** The same for one that has been made already. */
export function tournamentAt(url: string, { code, token }: { code: string; token: string }) {
  const api = new TournamentApi(url);
  const tokens: string[] = [];
  const enter = async (name: string, person?: string): Promise<string> => {
    tokens.push(must(await api.enter(code, { name, person })).token);
    return tokens.at(-1)!;
  };
  const read = async () => must(await api.tournament(code));
  const sit = async (entrant: string): Promise<RoomClient> => {
    const seat = must(await api.seat(code, entrant));
    return connect(url, seat.room, seat.token);
  };
  return {
    api,
    code,
    token,
    tokens,
    enter,
    read,
    sit,
    send: (command: TournamentCommand, bearer = token) => api.send(code, bearer, command),
    start: (round: number, bearer = token) => api.startRound(code, bearer, round),
    idOf: async (entrant: number): Promise<string> => (await read()).entrants[entrant]!.id,
    /** Plays these entrants' matches to their ends. */
    async play(who = tokens): Promise<void> {
      const clients = await Promise.all(who.map(sit));
      for (const client of clients) autoplay(client);
      await Promise.all(clients.map((client) => client.until(({ winners }) => winners)));
      for (const client of clients) client.close();
    },
  };
}

export function connectToTournament(
  url: string,
  code: string,
  token?: string,
  waits = false,
): TournamentClient {
  const client = new TournamentClient({ url, code, token, waits });
  later(() => client.close());
  return client;
}

/** Plays every table that the entrant is given, as a program would. Answers with the rooms. */
export async function playTournament(client: TournamentClient, pauseMs = 0): Promise<string[]> {
  const rooms: string[] = [];
  for await (const table of client.tables()) {
    autoplay(table, pauseMs);
    rooms.push((await table.until()).room.code);
    // An entrant who is withdrawn is sent away from the table.
    await table.until(({ room }) => room.history.length > 0).catch(() => undefined);
  }
  return rooms;
}
