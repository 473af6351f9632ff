// A browser's translator takes text nodes out of the page and puts <font> elements in their place. Svelte would go on
// writing to the nodes that were taken. So each is put back, emptied, and gets its words again when any of them change.

/** By parent: the emptied nodes, and the words that each had. */
const emptied = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

function putBack(parent: Node, text: Text, before: Node | null): void {
  emptied.set(parent, (emptied.get(parent) ?? new Map<Text, string>()).set(text, text.data));
  text.data = '';
  parent.insertBefore(text, before?.parentNode === parent ? before : null);
}

/** Shows the page's own words again, which the translator will see as new. */
function untranslate(parent: Node): void {
  for (const child of [...parent.childNodes]) if (isTranslation(child)) child.remove();
  for (const [text, words] of emptied.get(parent) ?? []) text.data ||= words;
  emptied.delete(parent);
}

function mend(changes: MutationRecord[]): void {
  const translated = new Set(
    changes.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
  );
  const outdated = new Set<Node>();
  for (const { type, target, removedNodes, nextSibling } of changes.toReversed()) {
    if (type === 'characterData') {
      const parent = target.parentNode;
      if (parent && emptied.get(parent)?.delete(target as Text)) outdated.add(parent);
    } else if (translated.has(target)) {
      for (const node of removedNodes)
        if (node instanceof Text && !node.parentNode) putBack(target, node, nextSibling);
    } else if (removedNodes.length > 0 && emptied.has(target)) {
      outdated.add(target);
    }
  }
  outdated.forEach(untranslate);
}

export function surviveTranslation(): void {
  const observer = new MutationObserver((changes) => {
    mend(changes);
    observer.takeRecords(); // Those were the mending.
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
