// Messages in ICU MessageFormat, and what a translation of them must get right.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** Messages by part, and then by key. */
export type Catalogue = Record<string, Record<string, string>>;

type Choice = Extract<MessageFormatElement, { options: unknown }>;

/** The parts of a game's words that any page may need: on the lid of its box, and in the chat. */
export const EVERYWHERE = ['listing', 'phrases'];

/** Every element of a message, those inside its plurals and selects too. */
export const elementsOf = (message: string | MessageFormatElement[]): MessageFormatElement[] =>
  (typeof message === 'string' ? parse(message) : message).flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => elementsOf(value)) : []),
  ]);

export const isWords = (element: MessageFormatElement): boolean => element.type === TYPE.literal;

export const namesIn = (message: string): string[] =>
  elementsOf(message).flatMap((element) => ('value' in element && !isWords(element) ? element.value : []));

/** Those whose values are put into the text. Any other only chooses between forms, which a language may not have. */
const shownIn = (message: string): string[] =>
  elementsOf(message).flatMap((element) => {
    if (!('options' in element)) return 'value' in element && !isWords(element) ? element.value : [];
    const hasPound = elementsOf([element]).some(({ type }) => type === TYPE.pound);
    return element.type === TYPE.plural && hasPound ? element.value : [];
  });

const choicesIn = (message: string, type: TYPE): Choice[] =>
  elementsOf(message).filter((element): element is Choice => element.type === type);

const casesIn = (message: string): string[] =>
  choicesIn(message, TYPE.select).flatMap(({ value, options }) =>
    Object.keys(options).map((key) => `"${key}" of {${value}}`),
  );

const isOrdinal = (choice: Choice): boolean => 'pluralType' in choice && choice.pluralType === 'ordinal';

const hasSingular = (message: string): boolean =>
  choicesIn(message, TYPE.plural).some(
    (each) => !isOrdinal(each) && (each.options.one ?? each.options['=1']),
  );

const lacking = (wanted: string[], found: string[]): string[] => [
  ...new Set(wanted.filter((each) => !found.includes(each))),
];

function strayForms(choice: Choice, language: string): string[] {
  const type = isOrdinal(choice) ? 'ordinal' : 'cardinal';
  const { pluralCategories } = new Intl.PluralRules(language, { type }).resolvedOptions();
  return lacking(Object.keys(choice.options), pluralCategories).filter((form) => !form.startsWith('='));
}

/** A refusal's English is no ICU message, so a translation may choose where it does not, and may leave out its English `detail`. */
function slipsIn(
  message: string,
  english: string,
  language: string,
  isReason: boolean,
): Pick<Slip, 'what' | 'mayBeMeant'>[] {
  const [names, ownNames] = [namesIn(english), namesIn(message)];
  const [cases, ownCases] = isReason ? [[], []] : [casesIn(english), casesIn(message)];
  const counts = new Intl.PluralRules(language).select(1) === 'one';
  const lost = lacking(names, isReason ? [...ownNames, 'detail'] : ownNames);
  const unshown = lacking(lost, shownIn(english));
  const doubts = [
    ...unshown.map((name) => `does not choose by {${name}}, as the English does`),
    ...lacking(ownNames, names).map((name) => `has {${name}}, which the English does not`),
    ...lacking(ownCases, cases).map((each) => `has the case ${each}, which the English does not`),
    ...(counts && hasSingular(english) && !hasSingular(message) ? ['has no singular'] : []),
  ];
  const faults = [
    ...lacking(lost, unshown).map((name) => `lacks {${name}}`),
    ...lacking(cases, ownCases).map((each) => `lacks the case ${each}`),
    ...choicesIn(message, TYPE.plural)
      .flatMap((choice) => strayForms(choice, language))
      .map((form) => `has the plural form "${form}", which this language does not`),
  ];
  return [...faults.map((what) => ({ what })), ...doubts.map((what) => ({ what, mayBeMeant: true }))];
}

export interface Slip {
  part: string;
  key: string;
  /** It follows the message's name, as in "lacks {count}". */
  what: string;
  /** A language's grammar may call for it. */
  mayBeMeant?: boolean;
}

/** Everything in which a translation does not match the English. */
export function slipsOf(translation: Catalogue, english: Catalogue, language: string): Slip[] {
  return Object.keys({ ...english, ...translation }).flatMap((part) =>
    Object.keys({ ...english[part], ...translation[part] }).flatMap((key) => {
      const [message, source] = [translation[part]?.[key], english[part]?.[key]];
      if (message === undefined) return [{ part, key, what: 'is missing' }];
      if (source === undefined) return [{ part, key, what: 'is not in the English' }];
      return slipsIn(message, source, language, part === 'reasons').map((slip) => ({ part, key, ...slip }));
    }),
  );
}
