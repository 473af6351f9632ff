import {
  PROTOCOL,
  type Ack,
  type ClientEvents,
  type Command,
  type Problem,
  type ServerEvents,
  type Snapshot,
  type Update,
} from '@tableside/protocol';
import type { Socket } from 'socket.io-client';
import { socketsTo } from './sockets.ts';

export interface LinkEvents {
  snapshot(snapshot: Snapshot): void;
  update(update: Update): void;
  /** The connection failed or ended, with the server's reason if it gave one. */
  down(problem?: Problem): void;
}

/** One connection to a room. It is never reopened: the client dials again. */
export interface Link {
  command(command: Command, reply: (ack: Ack) => void): void;
  sync(reply: (snapshot: Snapshot) => void): void;
  setLooking?(isLooking: boolean): void;
  close(): void;
}

export type Dial = (events: LinkEvents) => Link;

export interface Address {
  /** The server's base URL, with its path prefix if it has one. */
  url: string;
  code: string;
  /** Without one, the client is an anonymous spectator. */
  token?: string;
  /** Lets someone without a token into a private room. */
  invite?: string;
  /** With `public`, a member is sent only what spectators see. */
  view?: 'public';
}

export function socketDial({ url, code, token, invite, view }: Address): Dial {
  const open = socketsTo(url, '', code, { token, invite, view, updatesInAcks: true, protocol: PROTOCOL });
  return (events) => {
    const socket: Socket<ServerEvents, ClientEvents> = open((problem) => events.down(problem));
    socket.on('snapshot', (snapshot) => events.snapshot(snapshot));
    socket.on('u', (...update) => events.update(update));
    return {
      command(command, reply) {
        socket.emit('command', command, (ack, ...update) => {
          if (update.length !== 0) events.update(update);
          reply(ack);
        });
      },
      sync: (reply) => void socket.emit('sync', reply),
      setLooking: (isLooking) => void socket.emit('looking', isLooking),
      close: () => void socket.off().disconnect(),
    };
  };
}
