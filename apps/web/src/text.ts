/** The words that every screen shares. */
export const text = {
  name: 'Tableside',
  home: 'Tableside home',
  close: 'Close',
  loading: 'Setting the table…',
  loadFailed: 'This page did not load',
  loadFailedWhy: 'The connection dropped, or the server has been updated.',
  reload: 'Try again',
  backHome: 'Go to the start',
  noRoom: 'No such room',
  noRoomWhy: 'There is no room with that code. Check it, or ask for the link again.',
  settings: 'Sound and display',
  mute: 'Turn sound off',
  unmute: 'Turn sound on',
  volume: 'Volume',
  music: 'Quiet music',
  hints: 'Hints for new players',
  theme: 'Colours',
  themes: { auto: 'Like this device', light: 'Light', dark: 'Dark' },
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'The link is selected. Copy it with your keyboard or a long press.',
  yourName: 'Your name',
  you: 'you',
  bot: 'bot',
  covered: 'bot covering',
  away: 'away',
  sending: 'Sending…',
  secondsLeft: (seconds: number) => `${seconds} seconds left`,
};

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

const lists = new Intl.ListFormat('en-GB');
export const listed = (items: string[]): string => lists.format(items);

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
