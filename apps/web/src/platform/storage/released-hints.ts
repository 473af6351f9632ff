/** Version 1 of the stored preferences names a hint that was seen by its English text. These are their first words. */
const IDS = {
  'Pick any number': 'dots.classic',
  'Find the three': 'dots.hunt',
  'Deeper chips': 'deep-sea.start',
  'You can turn back': 'deep-sea.choose',
  'Each item that': 'deep-sea.take',
  'Putting an item': 'deep-sea.drop',
  'Drag an adventurer': 'dragons-gold.place',
  'Drag a stone': 'dragons-gold.divide',
  'You steal blind': 'dragons-gold.rob',
  'Swap stones': 'dragons-gold.trade',
};

export const hintIdOf = (seen: string): string =>
  Object.entries(IDS).find(([words]) => seen.startsWith(words))?.[1] ?? seen;
