import type { Listing } from '../games/contract.ts';

export const text = {
  title: 'Pull up a chair.',
  lead: 'Pick a game and share the link. Friends play on their own phones and laptops.',
  players: ({ min, max }: Listing['seats']) => (min === max ? `${min} players` : `${min}–${max} players`),
  minutes: (minutes: number) => `${minutes} min`,
  create: 'Create a room',
  bots: 'Play against bots',
  createNow: 'Create the room',
  botsNow: 'Start playing',
  invited: 'Been invited?',
  codeOrLink: 'Room code or link',
  join: 'Join',
  badCode: 'That is not a room code. A code has 6 letters and digits, like KMX 4T7.',
  recent: 'Your recent rooms',
  noRecent: 'Rooms that you visit will wait for you here.',
  verify: 'Check a match record',
  credits: 'Figures by game-icons.net (CC BY 3.0)',
};
