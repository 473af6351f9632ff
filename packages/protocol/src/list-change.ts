/** Who left a list and who entered it. A patch would have to repeat every item that moved along by one. */
export interface ListChange<Item> {
  /** Indices in the list as it was. */
  gone: number[];
  /** Indices in the list as it becomes, lowest first. */
  come: [index: number, item: Item][];
}

/** Nothing if items were only added at the end, which a patch says as well. */
export function listChange<Item>(
  before: Item[],
  after: Item[],
  idOf: (item: Item) => string,
): ListChange<Item> | undefined {
  const [had, has] = [new Set(before.map(idOf)), new Set(after.map(idOf))];
  const gone = before.flatMap((item, index) => (has.has(idOf(item)) ? [] : [index]));
  const come = [...after.entries()].filter(([, item]) => !had.has(idOf(item)));
  return gone.length > 0 || come.some(([index]) => index < before.length) ? { gone, come } : undefined;
}

export function withListChange<Item>(list: Item[], { gone, come }: ListChange<Item>): Item[] {
  const changed = list.filter((_, index) => !gone.includes(index));
  for (const [index, item] of come) changed.splice(index, 0, item);
  return changed;
}
