import { listed } from '../text.ts';

export const text = {
  paused: 'The game is paused.',
  resume: 'Resume',
  log: 'What happened',
  hint: 'Hint',
  gotIt: 'Got it',
  noHints: 'No more hints',
  covered: 'A bot is playing for you.',
  takeBack: 'Take my seat back',
  away: (name: string) => `${name} is away.`,
  askForBot: 'Let a bot cover',
  results: 'Results',
  scores: 'Score through the match',
  rematch: 'Rematch',
  changeGame: 'Change game',
  replay: 'Watch the replay',
  hostChooses: 'The host chooses what comes next.',
  verdict(winners: string[], mine: boolean): string {
    if (winners.length === 0) return 'The match has no winner.';
    if (winners.length > 1) return `${listed(winners)} share the win!`;
    return mine ? 'You win!' : `${winners.join()} wins!`;
  },
};
