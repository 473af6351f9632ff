import { readFileSync, statSync } from 'node:fs';
import { games } from '@tableside/games';
import { isShared, MAX_RECORD_BYTES, readRecord, replay, type Part } from '@tableside/rules';
import { messageOf, OperatorError } from '../platform/operator-error.ts';

function read(file: string): Uint8Array {
  try {
    if (statSync(file).size > MAX_RECORD_BYTES)
      throw new Error('it is over 32 MB, too large to be a match record');
    return readFileSync(file);
  } catch (error) {
    throw new OperatorError(`Cannot read ${file} (${messageOf(error)}).`);
  }
}

/** A record is anyone's text, and must not be able to steer the terminal. */
const plain = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');

function describeParts(parts: Part[] = []): string {
  if (!isShared(parts)) return '';
  const each = parts.map(({ name, moves, covered }) =>
    covered > 0 ? `${name} ${moves}, a bot covering ${covered}` : `${name} ${moves}`,
  );
  return plain(` [moves: ${each.join(', ')}]`);
}

export function verify(file: string, commitment: string | undefined): string {
  const reading = readRecord(read(file));
  if (!reading.ok) throw new OperatorError(`Not verified. ${plain(reading.error.message)}`);
  const record = reading.value;
  const replayed = replay(record, games, { commitment });
  if (!replayed.ok) throw new OperatorError(`Not verified. ${plain(replayed.error.message)}`);
  const { winners, scores } = record.result;
  return [
    `Verified: ${record.inputs.length} moves of ${record.game} follow from the seed and give this result.`,
    ...record.players.map(
      ({ name }, seat) =>
        `  ${String(scores[seat]).padStart(4)}  ${plain(name)}${winners.includes(seat) ? ' (winner)' : ''}${describeParts(record.played?.parts[seat])}`,
    ),
    `Hash: ${record.luck.commitment} (${commitment ? 'the one you gave' : 'compare it with the one shown before the match'})`,
    `Seal: ${replayed.value.seal} (the same in every true copy)`,
  ].join('\n');
}
