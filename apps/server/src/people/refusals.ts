import { failuresOf } from '@tableside/protocol';

export const refuse = failuresOf({
  unauthorized: {
    'unknown-device': 'This server does not know that device.',
    'signed-out': 'This device has been signed out.',
    'wrong-recovery': 'That recovery code is wrong, or has been replaced. A code has 16 letters and digits.',
    'device-pass-spent':
      'This link has been used, has expired, or was cut short. Make a new one on your other device.',
  },
  forbidden: {
    'place-taken': 'That place belongs to someone else.',
  },
  'not-found': {
    'no-such-device': 'You have no such device.',
  },
});
