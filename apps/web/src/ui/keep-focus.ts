/** When the focused control leaves the page, focus goes to the next choice, or else to the prompt. */
export function keepFocus(root: HTMLElement): () => void {
  let last: Element | null = null;
  const note = ({ target }: FocusEvent): void => {
    last = target as Element;
  };
  const observer = new MutationObserver(() => {
    const resting = document.activeElement?.matches('[data-prompt]') && last?.isConnected;
    if (!resting && (!last || last.isConnected || document.activeElement !== document.body)) return;
    const choice = root.querySelector<HTMLElement>('[data-choice][aria-disabled="false"]');
    (choice ?? root.querySelector<HTMLElement>('[data-prompt]'))?.focus({ preventScroll: true });
  });
  root.addEventListener('focusin', note);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener('focusin', note);
    observer.disconnect();
  };
}
