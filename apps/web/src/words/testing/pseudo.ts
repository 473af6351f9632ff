// A made-up language: English with no plain letter left in it, and three tenths longer.
import { catalogueOf, elementsOf, isWords, KEYED, parse, type Element } from './catalogue.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKED = 'áþçðéƒğĥíĵķļṁñóþǫřšţúṿŵẋýžÁßÇÐÉḞĞĤÍĴĶĻṀÑÓÞǪŘŠŢÚṾŴẊÝŽ';
const GROWTH = 0.3;

function stretched(text: string): string {
  let letters = 0;
  return text.replace(/[a-z]/gi, (letter) => {
    const doubles = Math.floor(++letters * GROWTH) > Math.floor((letters - 1) * GROWTH);
    return MARKED.charAt(PLAIN.indexOf(letter)).repeat(doubles ? 2 : 1);
  });
}

/** Parsed, as the build leaves a language. */
export function pseudoCatalogue(): Record<string, Record<string, Element[]>> {
  const translate = (message: string): Element[] => {
    const parsed = parse(message);
    for (const element of elementsOf(parsed).filter(isWords)) element.value = stretched(element.value);
    return parsed;
  };
  const english = catalogueOf('en');
  for (const [part, messages] of Object.entries(english))
    for (const [key, message] of part.endsWith('reasons') ? Object.entries(messages) : [])
      messages[key] = message.replace(KEYED, '{$1, select, other {$1}}');
  return JSON.parse(JSON.stringify(english), (_, value) =>
    typeof value === 'string' ? translate(value) : value,
  );
}
