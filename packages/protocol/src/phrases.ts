/** What can be said with one tap at a tournament's table, whatever the game: by key, in the English that goes beside the key. */
export const TABLE_PHRASES = {
  hello: 'Hello!',
  'good-luck': 'Good luck!',
  'your-turn': 'Your turn',
  oops: 'Oops!',
  'well-played': 'Well played!',
  thanks: 'Thanks!',
} as const;
