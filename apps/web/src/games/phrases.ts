import type { ChatLine } from '@tableside/protocol';
import type { About } from '@tableside/rules';

/**
 * The game whose stock phrase a line of chat is, if it is one. Two games may have the same key, and a room's chat outlasts
 * a change of game. So it is the game that has this English for the key, or else the one that is being played.
 */
export function gameOfPhrase<Game extends Pick<About, 'id' | 'phrases'>>(
  games: Game[],
  { phrase = '', text }: Pick<ChatLine, 'phrase' | 'text'>,
  playing: string | undefined,
): Game | undefined {
  const withKey = games.filter(({ phrases = {} }) => Object.hasOwn(phrases, phrase));
  const withEnglish = withKey.filter(({ phrases }) => phrases?.[phrase] === text);
  const isPlaying = ({ id }: Game): boolean => id === playing;
  return withEnglish.find(isPlaying) ?? withEnglish[0] ?? withKey.find(isPlaying);
}
