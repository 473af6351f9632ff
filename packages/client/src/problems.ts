import { failuresOf } from '@tableside/protocol';

/** What goes wrong before a server is reached. */
export const failure = failuresOf({
  invalid: { 'command-too-large': 'That is too long to send. The limit is 16 kB.' },
  unavailable: {
    unreachable: 'The server cannot be reached. Check the connection and try again.',
    'client-closed': 'The client was closed.',
  },
});
