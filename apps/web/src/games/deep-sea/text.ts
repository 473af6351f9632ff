import { sum } from '@tableside/rules/basics';
import {
  ROUNDS,
  worthOf,
  type Cue,
  type DiverView,
  type Item,
  type Opener,
  type Roll,
  type RoundSummary,
} from '@tableside/rules/deep-sea';
import { listed, plural } from '../../text.ts';
import type { Voice } from '../contract.ts';
import { who, whom } from '../voice.ts';

export function itemName(item: Item, value?: number): string {
  if (item.length === 0) return 'a blank';
  const name = item.length === 1 ? `a level ${sum(item)} chip` : `a stack of levels ${item.join(', ')}`;
  return value === undefined ? name : `${name} worth ${value}`;
}

export const text = {
  prompts: {
    start: 'Your turn. Roll to dive in.',
    choose: 'Your turn. Go deeper, or turn back?',
    rise: 'Your turn. Roll to swim home.',
    take: (item: Item) => `Take ${itemName(item)}?`,
    drop: 'Put an item down?',
    rolls: (name: string) => `${name} is about to roll.`,
    searches: (name: string) => `${name} is searching.`,
  },
  hints: {
    start: 'Deeper chips are worth more. They only score if you bring them back to the submarine.',
    choose: 'You can turn back once a round. Everyone breathes the same air, so turn back early.',
    take: 'Each item that you carry uses 1 air every turn, and takes 1 off your dice.',
    drop: 'Putting an item down makes you faster, and saves air.',
  },
  dive: 'Dive',
  deeper: 'Go deeper',
  turnBack: 'Turn back',
  swimUp: 'Swim up',
  take: 'Take it',
  leave: 'Leave it',
  keep: 'Keep all',
  drop: (item: Item) => `Put down ${itemName(item)}`,
  beats: { breathe: 'Breathe', turn: 'Turn back?', roll: 'Roll', search: 'Search' },
  airUsed: (load: number) => `−${load} air`,
  sum: ({ dice, load, steps }: Roll) =>
    `${dice[0]} + ${dice[1]}${load > 0 ? ` − ${load} carried` : ''} = ${steps}`,
  lessOne: '− 1 carried',
  air: 'AIR',
  round: (round: number) => `Round ${round} of ${ROUNDS}`,
  sea: (air: number, path: Item[]) =>
    `${air} air. The path from the top: ${path.map((item) => item.join(' and ') || 'blank').join(', ')}.`,
  order: 'Divers, in turn order',
  where({ home, depth, heading }: DiverView): string {
    if (depth === 0) return home ? 'home' : 'aboard';
    return `${heading === 'down' ? '↓' : '↑'} depth ${depth}`;
  },
  carries: 'Carries',
  banked: 'Banked',
  points: 'points',
  roundOver: (round: number, { air }: RoundSummary) =>
    `Round ${round}: ${air === 0 ? 'the air ran out' : 'everyone got home'}`,
  emptyHanded: 'nothing',
  lost: 'lost',
  opens: ({ seat, reason }: Opener, voice: Voice) =>
    `Next round begins with ${whom(voice, seat)}: ${reason === 'deepest' ? 'the deepest diver left in the water' : 'the last to get home'}.`,
  carryOn: 'Continue',
  chips: (count: number) => `${plural(count, 'chip')} banked`,
  tieBroken: (names: string[], winner: string, level: number) =>
    `${listed(names)} tied. ${winner} banked the most level ${level} chips, which decides it.`,
  tieStands: (names: string[]) =>
    `${listed(names)} tied on points and on their deepest chips, so it is a draw.`,
  lessons: [
    {
      title: 'Dive for chips.',
      says: 'Deeper ones are worth more: 0–3, 4–7, 8–11 and 12–15. Values stay hidden until you get home.',
    },
    {
      title: 'Treasure is heavy.',
      says: 'Each item that you carry uses 1 of the shared air every turn, and takes 1 off your dice.',
    },
    {
      title: 'Turn back in time.',
      says: 'When the air is gone, divers in the water lose what they carry. Most points after 3 rounds wins.',
    },
  ] as const,
};

function summarise(round: number, summary: RoundSummary, voice: Voice): string {
  const home = summary.home.map(({ seat, chips }) => `${who(voice, seat)} banked ${worthOf(chips)}.`);
  const lost = summary.lost.map(
    ({ seat, levels }) =>
      `${who(voice, seat)} ${levels.length > 0 ? `lost ${plural(levels.length, 'chip')}` : 'did not get home'}.`,
  );
  return [
    `${text.roundOver(round, summary)}.`,
    ...home,
    ...lost,
    ...(summary.opener ? [text.opens(summary.opener, voice)] : []),
  ].join(' ');
}

export function describe(cue: Cue, voice: Voice): string | undefined {
  if (cue.type === 'round-end') return summarise(cue.round, cue.summary, voice);
  const subject = who(voice, cue.seat);
  switch (cue.type) {
    case 'breathe':
      return `${subject} used ${cue.used} air: ${cue.air} left.`;
    case 'turn-back':
      return `${subject} ${cue.forced ? 'could go no deeper, and turned back' : 'turned back'}.`;
    case 'roll':
      return `${subject} rolled ${text.sum(cue)}.`;
    case 'swim': {
      const depth = cue.route.at(-1);
      if (depth === undefined) return `${subject} could not move.`;
      return depth === 0 ? undefined : `${subject} swam to depth ${depth}.`;
    }
    case 'home':
      return `${subject} got home.`;
    case 'take':
      return `${subject} took ${itemName(cue.item)}.`;
    case 'drop':
      return `${subject} put down ${itemName(cue.item)}.`;
    case 'pass':
      return undefined;
  }
}
