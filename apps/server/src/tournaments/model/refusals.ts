import { failuresOf } from '@tableside/protocol';

/** Why a tournament said no. */
export const refuse = failuresOf({
  invalid: {
    'name-needed': 'Say what name to enter under.',
  },
  unauthorized: {
    'tournament-token-needed': 'That needs a token of this tournament, as the bearer.',
    'organiser-pass-spent':
      "This organiser's link has been used, has expired, or was cut short. Ask for a new one.",
  },
  forbidden: {
    'organiser-only': 'Only the organiser can do that.',
    'tournament-full': 'This tournament already has {limit} entrants, which is the most it can hold.',
    'too-many-requests': 'This tournament takes no more requests for a place. Enter under a new name.',
    'tournament-crowded': 'This tournament has too many pages open. Close a tab first.',
  },
  illegal: {
    'game-withdrawn':
      'This game has been removed or has lost its options, so no round can start. End the tournament, or have the game put back as it was.',
    'tournament-over': 'This tournament is over.',
    'round-unfinished': 'Round {round} is still being played.',
    'round-skipped': 'The next round is round {round}.',
    'no-more-rounds': 'The last round is round {rounds}. Add a round first.',
    'rounds-begun': 'Round {round} has begun, so there cannot be fewer rounds than that.',
    'no-entrants': 'Nobody has entered yet.',
    'nobody-in': 'Everyone has been withdrawn, or is waiting. Let someone in first.',
    'event-unfinished': 'Finish or end this tournament before you start the next.',
    'has-next': 'The next event has already been started from this one.',
    'regular-taken': 'Another entrant is already playing as {name}.',
    'season-full': 'A season can have {limit} events. Begin a new season.',
    'name-taken': 'Somebody is already called {name}.',
    'not-admitted': '{name} is not in the tournament. Admit them first.',
    'has-table': '{name} already has a table in this round.',
    'no-bot-seat': 'That table has no seat that a bot is playing.',
    'table-over': 'The match at that table is over.',
  },
  'not-found': {
    'no-such-entrant': 'That person is not in this tournament.',
    'no-such-regular': 'Nobody with that id played in the earlier events.',
    'no-such-round': 'This tournament has not begun a round with that number.',
    'no-such-table': 'This round has no such table.',
    'no-seat': 'You have no table in this round.',
  },
});
