// Changes to what has already been said and told in a room.
import { isNotice, type ChatLine, type LogLine } from '@tableside/protocol';

export interface Retouch {
  /** Lines that leave the chat: all of a member's, or the one that they wrote at this time. */
  down?: { member: string; at?: number }[];
  renamed?: { member: string; from: string; to: string }[];
}

/** The same list, if nothing in it changes. */
export function retouchedChat(chat: ChatLine[], { down = [], renamed = [] }: Retouch): ChatLine[] {
  const lines = chat
    .filter((line) => !down.some(({ member, at = line.at }) => member === line.member && at === line.at))
    .map((line) => {
      const name = renamed.find(({ member }) => member === line.member)?.to;
      return name === undefined ? line : { ...line, name };
    });
  return chat.every((line, index) => line === lines[index]) ? chat : lines;
}

/** A notice names a member in words. A game's cue names a seat, and so needs no change. */
export function retouchedLine(line: LogLine, { renamed = [] }: Retouch): LogLine {
  if (!isNotice(line)) return line;
  const name = renamed.find(({ from }) => from === line.name)?.to;
  return name === undefined ? line : { ...line, name };
}
