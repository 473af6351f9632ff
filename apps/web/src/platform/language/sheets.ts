import { chosenLanguage } from './choice.svelte.ts';
import { localeOf } from './languages.ts';

/** What a spreadsheet is asked for in. The region matters, since it decides the separator and the decimal mark. */
export const sheetLanguage = (): string => localeOf(chosenLanguage());
