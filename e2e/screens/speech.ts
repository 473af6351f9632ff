import type { Page, Route } from '@playwright/test';
import { catalogueOf, elementsOf, isWords } from '../../apps/web/src/words/testing/catalogue.ts';
import { pseudoCatalogue } from '../../apps/web/src/words/testing/pseudo.ts';

export const PSEUDO = 'pseudo';

const english = catalogueOf('en');

/** The longest fixed stretch of a message, such as `room:rules`. */
export function wordsOf(message: string): string {
  const [part, key] = message.split(':');
  const whole = elementsOf(english[part][key]);
  const choice = whole.find((element) => 'options' in element);
  const elements = choice ? Object.values(choice.options)[0].value : whole;
  const stretches = elements.filter(isWords).map(({ value }) => value.trim());
  return stretches.sort((a, b) => b.length - a.length)[0];
}

const german = catalogueOf('de');
const pseudo = Object.entries(pseudoCatalogue());

/** Answers with the same parts as the real file has, so that a page which fails to load a game's words is found out. */
async function servePseudo(route: Route): Promise<void> {
  const { default: parts } = await import(`../../dist/web${new URL(route.request().url()).pathname}`);
  // The words of a game that has no German come with Tableside's own, so that it too is tried with longer words.
  const isServed = (part) => part in parts || ('common' in parts && !(part in german));
  const body = `export default ${JSON.stringify(Object.fromEntries(pseudo.filter(([part]) => isServed(part))))}`;
  await route.fulfill({ body, contentType: 'text/javascript' });
}

/** A game from outside has its words behind its lid, which the page has loaded by now. */
async function lendPseudo(words: typeof pseudo): Promise<void> {
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[href$="/lid.js"]')) {
    const lid = await import(link.href);
    const own = words.filter(([part]) => part.startsWith(`${lid.listing.id}/`));
    const parts = Object.fromEntries(own.map(([part, messages]) => [part.split('/')[1], messages]));
    lid.words.de = { listing: parts.listing, phrases: parts.phrases };
    lid.translations.de = async () => ({ default: parts });
  }
}

/** Changes an open page's language, as another tab would. The made-up one is served in place of the German files. */
export async function switchLanguage(page: Page, wanted: string): Promise<void> {
  if (wanted === PSEUDO) {
    await page.route(/assets\/de-[\w-]{8}\.js$/, servePseudo);
    if (await page.locator('meta[name=games]').count()) await page.evaluate(lendPseudo, pseudo);
  }
  const language = wanted === PSEUDO ? 'de' : wanted;
  await page.evaluate((value) => {
    for (const key of ['language', 'wall-language']) localStorage.setItem(`tableside:${key}`, value);
    dispatchEvent(new StorageEvent('storage'));
  }, JSON.stringify({ language }));
  await page.locator(`html[lang=${language}]`).waitFor({ state: 'attached' });
  await page.evaluate(() => document.fonts.ready);
  await page.locator('[data-settling]').first().waitFor({ state: 'detached' });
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
