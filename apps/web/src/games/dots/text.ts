import type { Seat } from '@tableside/rules/basics';
import type { Cue, View } from '@tableside/rules/dots';
import { listed, plural } from '../../text.ts';
import type { Voice } from '../contract.ts';
import { who, whom } from '../voice.ts';

export const text = {
  label: (seat: Seat) => `P${seat + 1}`,
  game: ({ game, games, rules }: View) =>
    `Game ${game} of ${games} · ${rules === 'hunt' ? 'Hunt' : 'Classic'}`,
  yourTurn: 'Your turn. Add a number that you do not hold.',
  theirTurn: (name: string) => `${name} is choosing a number.`,
  hints: {
    classic:
      'Pick any number. A dot in your row turns green when you hold all of that player’s numbers. Four green dots win the game.',
    hunt: 'Find the three numbers that each player was dealt. Small shapes on the pad mark the numbers found so far: add those first.',
  },
  grid: 'Who holds whose numbers',
  point: 'Point at a dot to see what it means.',
  added: (count: number) => `${count} added`,
  pad: 'Your numbers',
  padWatching: 'Numbers in play',
  secret: 'The players’ numbers are secret until each game ends.',
  add: (number: number) => `Add ${number}`,
  dealt: 'dealt',
  addedKey: 'added',
  missKey: 'nobody’s',
  dealtTo: (names: string[]) => `dealt to ${listed(names)}`,
  type: 'Or type a number and press Enter.',
  typed: (digits: string) => `Press Enter to add ${digits}.`,
  range: 'Choose a number from 1 to 20.',
  scorecard: 'Fewest points wins',
  total: 'Total',
  showGame: (game: number) => `Show the numbers of game ${game}`,
  won: (name: string, game: number, added: number) =>
    `${name} won game ${game}, adding ${plural(added, 'number')}.`,
  carryOn: 'Continue',
  gamesWon: (count: number) => `${plural(count, 'game')} won`,
  tieBroken: (names: string[], winner: string) =>
    `${listed(names)} tied on points. ${winner} won more games, which decides it.`,
  tieStands: (names: string[]) =>
    `${listed(names)} tied on points, and games won did not separate them. So nobody wins.`,
  lessons: [
    { title: 'Three secret numbers.', says: 'On your turn, add one more from 1 to 20.' },
    {
      title: 'Turn your row green.',
      says: 'A dot is green when you hold all of that player’s numbers. Four green dots win the game.',
    },
    {
      title: 'Fewest points wins.',
      says: 'The winner scores what they added; the others score 10. Games won break a tie.',
    },
    {
      title: 'Classic or Hunt?',
      says: 'In Classic you need their added numbers too. In Hunt a red dot counts what you lack.',
    },
  ] as const,
};

export function meaning(view: View, voice: Voice, row: Seat, column: Seat): string {
  const mine = row === voice.seat;
  const subject = (verb: string): string => `${who(voice, row)} ${verb}${mine ? '' : 's'}`;
  if (row === column) return `${subject('hold')} ${mine ? 'your' : 'their'} own numbers, of course.`;
  const numbers = `${column === voice.seat ? 'your' : `${voice.name(column)}’s`} ${view.missing ? 'dealt ' : ''}numbers`;
  if (view.grid[row]?.[column]) return `${subject('hold')} all of ${numbers}.`;
  return `${subject('lack')} ${view.missing?.[row]?.[column] ?? 'some'} of ${numbers}.`;
}

export function describe(cue: Cue, voice: Voice): string {
  const names = (seats: Seat[]): string => listed(seats.map((seat) => whom(voice, seat)));
  switch (cue.type) {
    case 'add': {
      const hits = cue.hits && (cue.hits.length > 0 ? `: dealt to ${names(cue.hits)}` : ': nobody’s');
      return `${who(voice, cue.seat)} added ${cue.number ?? 'a number'}${hits ?? ''}.`;
    }
    case 'green':
      return `${who(voice, cue.seat)} got a green dot on ${names(cue.columns)}.`;
    case 'win':
      return text.won(who(voice, cue.seat), cue.game, cue.added);
    case 'deal':
      return `Game ${cue.game} begins with ${whom(voice, cue.opener)}.`;
  }
}
