export interface Page<Item> {
  items: Item[];
  /** The index of the first of them in the whole list. */
  from: number;
  /** From 1. */
  page: number;
  pages: number;
}

/** What is on show after this many turns, of a list that cycles through pages as evenly filled as they can be. */
export function pageOf<Item>(all: Item[], most: number, turns: number): Page<Item> {
  const pages = Math.max(1, Math.ceil(all.length / most));
  const size = Math.ceil(all.length / pages);
  const from = (turns % pages) * size;
  return { items: all.slice(from, from + size), from, page: (turns % pages) + 1, pages };
}

export interface Grid<Item> extends Page<Item> {
  columns: number;
  /** Its last row is one short. */
  hasGap: boolean;
}

/** The same, in one row or two. */
export function gridOf<Item>(all: Item[], most: number, turns: number): Grid<Item> {
  const page = pageOf(all, most, turns);
  const { length } = page.items;
  const columns = length <= 2 ? length : Math.ceil(length / 2);
  return { ...page, columns, hasGap: length % columns > 0 };
}
