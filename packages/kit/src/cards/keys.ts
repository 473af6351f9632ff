/** Each card with a key that it keeps while it stays in the list. Cards that are alike are told apart by their order. */
export function keyed<Item>(cards: readonly Item[]): { card: Item; key: string }[] {
  const texts = cards.map((card) => JSON.stringify(card));
  return cards.map((card, index) => {
    const earlier = texts.slice(0, index).filter((text) => text === texts[index]);
    return { card, key: `${texts[index]} ${earlier.length}` };
  });
}
