import { failuresOf, type Ack } from '@tableside/protocol';

/** Why the server could not do something. A room's own refusals are in rooms/model/refusals.ts. */
export const failure = failuresOf({
  invalid: {
    'request-too-large': 'The request is too large. The limit is 16 kB.',
    'request-not-json': 'The body is not a valid JSON object.',
    'request-malformed': 'The address or the encoding of the request is malformed.',
  },
  unauthorized: {
    'create-key-needed': 'This server needs a key to create a room or a tournament. Ask whoever runs it.',
    'joins-only':
      'This link is for joining and watching. Rooms are created on the computer that runs Tableside, or on its Wi-Fi.',
    'wrong-key': 'That key is wrong.',
  },
  // These are final, since a client that sent the same again would hold up its moves behind it.
  forbidden: {
    'too-much-chat': 'That is a lot of chat. Wait {retryAfterSeconds} s before the next message.',
    'too-many-changes':
      'This address has changed a great many settings. Wait {retryAfterSeconds} s and try again.',
    'too-many-bot-tables':
      'This address already has {limit} tables at which only bots play. Close one first.',
    'too-many-watchers': 'This address already has {limit} spectators without a name. Close some tabs first.',
  },
  'not-found': {
    'no-such-room': 'There is no room with that code. Check it, or ask for the link again.',
    'no-such-tournament': 'There is no tournament with that code. Check it, or ask for the link again.',
    'is-tournament': 'That is the code of a tournament, not of a room.',
    deleted: 'Whoever runs this server has deleted this.',
    'no-such-address': 'There is nothing at this address.',
  },
  'rate-limited': {
    'too-many-commands': 'Too many commands. Wait a moment and try again.',
    'too-much-play': 'This address has stored a great deal of play, so its moves are being slowed down.',
    'too-many-syncs': 'Too many requests. Wait a moment and try again.',
    'too-many-rooms': 'Too many new rooms from this address. Wait a moment and try again.',
    'too-many-joins': 'Too many joins from this address. Wait a moment and try again.',
    'too-many-asks': 'Too many requests have come from this address. Wait a few minutes and try again.',
    'too-many-entries': 'Too many entries from this address. Wait a moment and try again.',
    'too-many-tables': 'Too many tables have been seated from this address. Wait a moment and try again.',
    'too-many-guesses': 'Too many wrong codes from this address. Wait a moment and try again.',
    'too-many-loads': 'Too many rooms opened from this address. Wait a moment and try again.',
    'too-many-bytes': 'Too much has been fetched from this address. Wait a moment and try again.',
    'too-many-keys': 'Too many wrong keys from this address. Wait a moment and try again.',
    'too-many-records': 'Too many downloads from this address. Wait a moment and try again.',
  },
  unavailable: {
    'storage-unavailable': 'The server cannot reach its storage just now. Try again in a moment.',
    'disk-full': "The server's disk is full. Play goes on when whoever runs it has made room.",
    'room-busy': 'This room has too much to do just now. Try again in a moment.',
    restarting: 'The server is restarting. Try again in a moment.',
  },
  internal: {
    'server-fault': 'Something went wrong on the server. Nothing has changed.',
    'game-fault': 'The server cannot show this match because of a fault in the game.',
    'game-threw':
      'That failed because of a fault in the game, and nothing has changed. If play cannot go on, the host can abandon the match.',
  },
});

/** A game from outside threw an error. Its message may hold a secret, so it is for the log alone. */
export class GameFault extends Error {}

export const isGameFault = (ack: Ack): boolean => !ack.ok && ack.error.reason === 'game-threw';
