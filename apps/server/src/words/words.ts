// The few words that the server writes itself. Everything else is put into words by the page.
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import ja from './ja.json' with { type: 'json' };

export type Words = typeof en;

const WORDS = new Map<string, Words>(Object.entries({ en, de, es, fr, ja }));

export const LANGUAGES = [...WORDS.keys()];

/** English, for a language that has none. */
export const wordsIn = (language: string): Words => WORDS.get(language) ?? en;
