import type { Page } from '@playwright/test';
import { catalogueOf, elementsOf, isWords } from '../../apps/web/src/language/testing/catalogue.ts';
import { pseudoCatalogue } from '../../apps/web/src/language/testing/pseudo.ts';

export const PSEUDO = 'pseudo';

const catalogues = new Map();

function messagesIn(language: string) {
  if (!catalogues.has(language))
    catalogues.set(language, language === PSEUDO ? pseudoCatalogue() : catalogueOf(language));
  return catalogues.get(language);
}

/** The longest fixed stretch of a message, such as `room:rules`, in a language. */
export function wordsOf(language: string, message: string): string {
  const [part, key] = message.split(':');
  const [first] = elementsOf(messagesIn(language)[part][key]).filter((element) => 'options' in element);
  const elements = first
    ? Object.values(first.options)[0].value
    : elementsOf(messagesIn(language)[part][key]);
  const stretches = elements.filter(isWords).map(({ value }) => value.trim());
  return stretches.sort((a, b) => b.length - a.length)[0];
}

/** Makes a page speak a language. The made-up one is served in place of the German file. */
export async function speakIn(page: Page, language: string): Promise<void> {
  if (language === PSEUDO) {
    const body = `export default ${JSON.stringify(messagesIn(PSEUDO))}`;
    await page.route(/assets\/de-[\w-]{8}\.js$/, (route) =>
      route.fulfill({ body, contentType: 'text/javascript' }),
    );
  }
  const stored = JSON.stringify({ language: language === PSEUDO ? 'de' : language });
  await page.addInitScript((value) => localStorage.setItem('tableside:language', value), stored);
}

/** The first button with these words in its name: in the dialog, if one is open. */
export const buttonSaying = (page: Page, words: string) =>
  page
    .locator('dialog[open], body:not(:has(dialog[open]))')
    .last()
    .getByRole('button', { name: words })
    .first();

/** Runs in the page, and lists the words in plain letters that a person could read or hear. */
export function plainWords(): string[] {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode as Text;
    if (!parentElement.closest('noscript, [translate=no], .hash')) texts.push(data);
  }
  for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  return [
    ...new Set(
      texts
        .join(' ')
        .replace(/https?:\S+/g, '')
        .match(/(?<![\p{L}\p{M}\d])[A-Za-z]{2,}(?![\p{L}\p{M}\d])/gu),
    ),
  ];
}
