import {
  coloursOf,
  type Card,
  type CardMove,
  type Colour,
  type Points,
  type Stones,
} from '@tableside/rules/dragons-gold';
import { listed, plural } from '../../text.ts';

export const colourName = (colour: Colour): string => (colour === 'black' ? 'black diamond' : colour);
export const stonesName = (stones: Stones): string =>
  listed(coloursOf(stones).map((colour) => `${stones[colour]} ${colourName(colour)}`)) || 'nothing';
export const dragonName = (lair: number): string => `dragon ${'ABCD'.charAt(lair)}`;

export const cards: Record<Card, { name: string; does: string }> = {
  whetstone: { name: 'Whetstone', does: 'The adventurer that you place this turn has +2 strength.' },
  'second-wind': { name: 'Second wind', does: 'Your resting adventurers become active.' },
  recall: { name: 'Recall', does: 'One of your adventurers comes home from a dragon, active.' },
  'scrying-glass': { name: 'Scrying glass', does: 'See one dragon’s hidden stones.' },
  'shifting-dust': {
    name: 'Shifting dust',
    does: 'Two dragons swap places, with their stones. The attackers stay.',
  },
  'light-fingers': { name: 'Light fingers', does: 'Take one visible stone from a dragon.' },
  hourglass: { name: 'Hourglass', does: 'The timer of your negotiation starts again.' },
  ward: { name: 'Ward', does: 'This dragon’s thieves may not steal from you.' },
};

export function targetName({ adventurer, dragon, dragons, colour }: CardMove): string | undefined {
  if (dragons) return listed(dragons.map(dragonName));
  if (dragon === undefined) return adventurer;
  return colour ? `${colour} from ${dragonName(dragon)}` : dragonName(dragon);
}

export const text = {
  prompts: {
    place: 'Your turn. Send an adventurer to a dragon.',
    placing: (name: string) => `${name} is choosing a dragon.`,
    divide: 'Share out every stone, then agree.',
    consider: 'Agree to this split, or move some stones.',
    agreed: (names: string[]) => `You agreed. Waiting for ${listed(names)}.`,
    dividing: (count: number) => `${count} players are dividing the treasure.`,
    rob: 'Your thief may steal one stone. From whom?',
    take: 'Take one stone of your choice.',
    stealing: (name: string) => `${name}’s thief is looking around.`,
    trade: 'The market is open. Make an offer!',
    trading: 'The market is open.',
  },
  hints: {
    place:
      'Drag an adventurer to a dragon, or tap one and then the other. A dragon dies when its bar is full, and its attackers share its stones.',
    divide:
      'Drag a stone to a tray, or tap the stone and then the tray. “All” moves a whole colour. If time runs out, nobody gets anything.',
    rob: 'You steal blind, unless your magician was there too. Only you and your victim learn the colour.',
    trade: 'Swap stones to get the most of a gem, or a set of all five. Only your partner sees an offer.',
  },
  dragon: (lair: number, strength: number, attack: number) =>
    `${dragonName(lair)}: strength ${strength}, attacked with ${attack}`,
  send: (adventurer: string, lair: number) => `Send your ${adventurer} to ${dragonName(lair)}`,
  sendHere: 'Send here',
  kills: 'Slay it!',
  hidden: (count: number) => `${count} hidden`,
  scried: 'Seen in the glass',
  emptyLair: 'Empty lair',
  slain: 'Slain',
  bag: (count: number) => `${count} in the bag`,
  deck: (count: number) => `${plural(count, 'dragon')} to come`,
  marketIn: (count: number) => (count === 0 ? 'market next' : `market after ${count}`),
  lost: (count: number) => `${count} stones lost`,
  players: 'Players, in turn order',
  holds: (stones: number, count: number) => `${plural(stones, 'stone')}, ${plural(count, 'card')}`,
  adventurers: 'Your adventurers',
  hoard: 'Your hoard',
  hoardWorth: (points: number) => plural(points, 'point'),
  majorityNote: (points: number) =>
    `Gold 3, silver 1, red 1, a set of five gems 5. Having most of a gem adds ${points}.`,
  diamondNote: 'The black diamond scores 15, and your gems score nothing.',
  hand: 'Your cards',
  noTarget: 'There is nothing to use it on just now.',
  playCard: 'Play it',
  pile: 'Pile',
  putHere: 'Put here',
  putIn: (place: string) => `Move to ${place}`,
  tray: (name: string) => `${name}’s tray`,
  thePile: 'the pile',
  sharedOut: 'All shared out',
  stoneIn: (colour: Colour, count: number, place: string) =>
    `${count > 1 ? `all ${count} ` : ''}${colourName(colour)} in ${place}`,
  fair: 'Fair split',
  agree: 'Agree',
  agreed: 'Agreed',
  withdrawn: 'agreement withdrawn',
  pileFirst: 'Share out every stone first.',
  justChanged: 'The split has just changed. Look again.',
  alreadyAgreed: 'You have agreed. Move a stone to take it back.',
  changed: (name: string) => `${name} changed the split.`,
  worth: (points: number, gems: number) =>
    `${points < 0 ? '' : '+'}${plural(points, 'point')}${gems > 0 ? `, ${plural(gems, 'gem')}` : ''}`,
  all: 'all',

  phrases: {
    deal: 'Deal?',
    gold: 'More gold for me',
    gems: 'Gems for me',
    unfair: 'Not fair',
    hurry: 'Hurry!',
  },
  theft: 'A thief in the night',
  spare: 'Steal nothing',
  robbing: (name: string) => `${name}’s hoard`,
  take: (colour: Colour) => `Take ${colourName(colour)}`,
  market: 'Market',
  partner: 'Trade with',
  give: 'You give',
  tapToAdd: 'Tap stones to add them.',
  get: 'You get',
  clear: 'Clear',
  addTo: (side: string, colour: Colour) => `${side}: add ${colourName(colour)}`,
  offer: 'Make the offer',
  offers: 'Offers',
  noOffers: 'Offers to you and from you appear here.',
  secretOffers: 'Offers are secret. Only their two players see them.',
  accept: 'Accept',
  decline: 'Decline',
  withdraw: 'Withdraw',
  done: 'I am done',
  doneTag: 'done',
  vanished: 'Time is up. The treasure is lost!',
  scoring: 'Where the points came from',
  columns: {
    gold: 'Gold',
    silver: 'Silver',
    red: 'Red',
    majorities: 'Most of a gem',
    sets: 'Sets',
    diamond: 'Diamond',
  } satisfies Record<keyof Points, string>,
  total: 'Total',
  stones: (count: number) => plural(count, 'stone'),
  sharedWin: 'A tie is a shared win.',
  lessons: [
    {
      title: 'Attack together.',
      says: 'Send one adventurer a turn. When the attack reaches a dragon’s strength it dies, and its “?” stones are shown. Attackers then rest until you have none active.',
    },
    {
      title: 'Agree, or lose it all.',
      says: 'The attackers must share every stone before the sand runs out. Halfway through the game, a market lets everyone swap stones.',
    },
    {
      title: 'Score your hoard.',
      says: 'Gold 3, silver and red 1, five different gems 5, most of a gem 8–12. The black diamond is 15, but cancels your gems.',
    },
    {
      title: 'Use your tricks.',
      says: 'A thief steals a stone from another attacker. A lone magician takes the reds, and each red draws a card.',
    },
  ] as const,
};
