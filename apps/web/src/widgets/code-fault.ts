import { listed } from '@tableside/kit';
import { CODE_ALPHABET, CODE_LENGTH } from '@tableside/protocol';
import { t } from '../words/home.ts';

/** Why what was typed is no room code. Codes leave out the characters that are easily mistaken for each other. */
export function codeFault(typed: string): string {
  const characters =
    typed
      .normalize('NFKC')
      .toUpperCase()
      .match(/(?!\p{Lm})[\p{L}\p{N}]/gu) ?? [];
  const strangers = [...new Set(characters)].filter((character) => !CODE_ALPHABET.includes(character));
  return characters.length === CODE_LENGTH && strangers.length > 0
    ? t('code.strangers', { characters: listed(strangers, 'or') })
    : t('code.missing');
}
