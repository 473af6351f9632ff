import { failuresOf } from '@tableside/protocol';

/** Why a place does not change hands, in a room or a tournament. */
export const refuse = failuresOf({
  illegal: {
    'still-here': '{name} is still here.',
    'just-left': '{name} has only just dropped out. Give them a few seconds.',
    'presence-unknown': 'The server cannot tell just now whether {name} is away. Try again in a moment.',
  },
  'not-found': {
    'no-such-request': 'That request has been answered, or replaced by another.',
  },
});
