// Rooms that cost a server a great deal.
import { Api, TournamentApi } from '@tableside/client';
import { bots, games } from '@tableside/games';
import { COLOURS, type View } from '@tableside/games/dragons-gold/rules';
import {
  advance,
  findGame,
  playOut,
  range,
  seedOf,
  startMatch,
  type Input,
  type Match,
} from '@tableside/rules';
import { cleanUp, serve, storeRoom } from '@tableside/server/testing';
import { openMany } from './load.ts';
import { random } from './system.ts';
import { must, Viewer } from './systems/tableside.ts';

const NAMES = ['Player 0', 'Player 1', 'Player 2', 'Player 3'];

/** Stones going to and fro, if the match is at a negotiation. */
function shiftsIn({ game, state }: Match, count: number): Input[] {
  const { negotiation } = game.view(state, 'spectator') as View;
  const [seat] = negotiation?.seats ?? [];
  const colour = COLOURS.find((each) => negotiation?.pile[each]);
  if (seat === undefined || !colour) return [];
  const ways = [
    { from: 'pile', to: seat },
    { from: seat, to: 'pile' },
  ];
  return range(count).map((shift) => ({ seat, move: { type: 'shift', colour, ...ways[shift % 2] } }));
}

/** Writes a finished match of Dragon's Gold into a stopped server's folder. Answers with the room's code. */
export async function storeLongMatch(folder: string, shifts: number): Promise<string> {
  const [game, easy] = [findGame(games, 'dragons-gold'), bots['dragons-gold']?.easy];
  if (!game || !easy) throw new Error("Dragon's Gold is missing");
  const [options, secret] = [game.options.parse({}), '1'.repeat(64)];
  const players = NAMES.map(() => easy);
  const inputs: Input[] = [];
  let match = startMatch(game, NAMES.length, options, seedOf(secret, []));
  for (const step of playOut(match, players, random)) {
    inputs.push(step.input);
    match = step.match;
    if (shiftsIn(match, 1).length > 0) break;
  }
  for (const input of shiftsIn(match, shifts)) {
    inputs.push(input);
    ({ match } = advance(match, input));
  }
  for (const { input } of playOut(match, players, random)) inputs.push(input);

  const server = await serve({}, { DATA_DIR: folder });
  const room = { game: game.id, rulesVersion: game.version, options, names: NAMES, chat: [], secret, inputs };
  const { code } = await storeRoom(server, room);
  await cleanUp();
  return code;
}

/** Four strong bots at Deep Sea, with a host who only watches. */
export async function botTable(url: string): Promise<Viewer> {
  const { code, token } = must(await new Api(url).createRoom({ game: 'deep-sea', name: 'Host' })).value;
  const host = await Viewer.connect(url, code, token);
  for (const type of ['stand', 'add-bot', 'add-bot', 'add-bot', 'add-bot'] as const)
    must(await host.send({ type }));
  return host;
}

/** A lobby with this many named spectators connected. */
export async function gatherCrowd(url: string, size: number, protocol: number): Promise<Viewer[]> {
  const api = new Api(url);
  const { code } = must(await api.createRoom({ game: 'dots', name: 'Host' })).value;
  let joined = 0;
  return openMany(size, async () => {
    const { token } = must(await api.join(code, { name: `Guest ${joined++}`, role: 'spectator' })).value;
    return Viewer.connect(url, code, token, protocol);
  });
}

/** A tournament of Dots in its lobby. The returned function seats its first round. */
export async function fillTournament(url: string, entrants: number): Promise<() => Promise<unknown>> {
  const api = new TournamentApi(url);
  const { code, token } = must(await api.create({ name: 'Cup', game: 'dots', rounds: 1 })).value;
  for (const entrant of range(entrants)) must(await api.enter(code, { name: `Entrant ${entrant}` }));
  return () => api.startRound(code, token, 1).then(must);
}
