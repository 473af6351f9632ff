// The routes by which a tournament's people reach into its tables.
import {
  entropySchema,
  LIMITS,
  ok,
  tableCommandSchema,
  tableOf,
  type Overheard,
  type Result,
} from '@tableside/protocol';
import { parse } from '@tableside/rules';
import { Router } from 'express';
import type { Context } from '../../gate/context.ts';
import type { LiveRoom } from '../../rooms/live/live-room.ts';
import { contribute } from '../../rooms/model/decide-match.ts';
import { moderate } from '../../rooms/model/conduct.ts';
import { refuse as refuseAtTable } from '../../rooms/model/refusals.ts';
import { findMember } from '../../rooms/model/state.ts';
import { muteVisitor } from '../../tournaments/model/decide-visits.ts';
import { refuse } from '../../tournaments/model/refusals.ts';
import { holderOf, isKnown, latestTables, type TournamentState } from '../../tournaments/model/state.ts';
import { answer } from '../answer.ts';
import { bearerOf } from '../keys.ts';
import { asked, askedByOrganiser } from './finding.ts';

export function tableRoutes(context: Context): Router {
  const { limiter, rooms } = context;
  const router = Router();

  /** One of any round. The code of a table that has been deleted may be something else's by now. */
  async function tableIn({ code, tables }: TournamentState, room: unknown): Promise<Result<LiveRoom>> {
    if (!tables.flat().some((table) => table.room === room)) return refuse('no-such-table');
    const found = await rooms.find(room);
    return found.ok && found.value.state.room.tournament?.code !== code ? refuse('no-such-table') : found;
  }

  async function chatAt(state: TournamentState, tables: string[]): Promise<Overheard[]> {
    await rooms.refresh(tables);
    const lines: Overheard[] = [];
    for (const room of tables) {
      const found = await tableIn(state, room);
      if (found.ok) lines.push(...found.value.chat.map((line) => ({ ...line, room })));
    }
    return lines.sort((a, b) => a.at - b.at).slice(-LIMITS.overheard);
  }

  // An entrant's token is their token at every table too, so the server need keep no other.
  router.get('/:code/seat', async (request, response) => {
    const found = await asked(context, request);
    if (!found.ok) return answer(response, found);
    const { state } = found.value.live;
    const { sender } = found.value;
    if (!isKnown(state, sender)) return answer(response, refuse('tournament-token-needed'));
    const table = state.laying ? undefined : tableOf(state, holderOf(state, sender)?.id ?? null);
    answer(response, table ? ok({ room: table.room, token: bearerOf(request) }) : refuse('no-seat'));
  });

  router.post('/:code/entropy', async (request, response) => {
    const found = await asked(context, request);
    if (!found.ok) return answer(response, found);
    const { state } = found.value.live;
    const { sender } = found.value;
    const entrant = holderOf(state, sender);
    if (!entrant) return answer(response, refuse('tournament-token-needed'));
    const body = limiter.take('commands', entrant.tokenHash) ?? parse(entropySchema, request.body);
    if (!body.ok) return answer(response, body);
    const table = await tableIn(state, tableOf(state, entrant.id)?.room);
    if (!table.ok) return answer(response, table);
    const ack = await table.value.submit((facts) => {
      const member = findMember(facts.state.room, entrant.id);
      return member ? contribute(facts, member, body.value) : refuseAtTable('players-add-luck');
    });
    answer(response, ack.ok ? ok({ ok: true }) : ack);
  });

  router.get('/:code/chat', async (request, response) => {
    const found = await askedByOrganiser(context, request);
    if (!found.ok) return answer(response, found);
    const { state } = found.value.live;
    const { round } = request.query;
    const tables = round === undefined ? latestTables(state) : state.tables[Number(round) - 1];
    if (!tables) return answer(response, refuse('no-such-round'));
    const lines = await chatAt(
      state,
      tables.map(({ room }) => room),
    );
    const tooMuch = limiter.take('bytes', limiter.addressOf(request), () => JSON.stringify(lines).length);
    answer(response, tooMuch ?? ok({ lines }));
  });

  router.post('/:code/tables/:table/commands', async (request, response) => {
    const found = await askedByOrganiser(context, request);
    if (!found.ok) return answer(response, found);
    const { live, sender = '' } = found.value;
    const body = parse(tableCommandSchema, request.body);
    if (!body.ok) return answer(response, body);
    const table = await tableIn(live.state, request.params.table);
    if (!table.ok) return answer(response, table);
    const { play } = limiter.accountOf(limiter.addressOf(request));
    const ack = await table.value.submit((facts) => moderate(facts, sender, body.value), play);
    const command = body.value;
    const visitor = command.type === 'mute' && findMember(table.value.state.room, command.member)?.tokenHash;
    const kept =
      ack.ok && visitor
        ? await live.submit((facts) => muteVisitor(facts, visitor, command.muted), play)
        : ack;
    answer(response, kept.ok ? ok({ ok: true }) : kept);
  });

  return router;
}
