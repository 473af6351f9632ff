import type { Logger } from 'pino';
import type { RoomData } from '../model/state.ts';

/** Tells the operator's log if the last of this many entries began or ended a match. It names no person. */
export function logMilestone(logger: Logger, { code, current, history }: RoomData, length: number): void {
  const ended = history.at(-1);
  if (current?.from === length - 1)
    logger.info({ room: code, game: current.game, players: current.players.length }, 'Match begun');
  else if (ended?.to === length)
    logger.info({ room: code, game: ended.game, abandoned: !ended.result }, 'Match ended');
}
