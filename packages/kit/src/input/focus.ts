/** Puts focus on the prompt: the choices are the next stop, and no key does anything there. */
export function restFocus(): void {
  document.querySelector<HTMLElement>('[data-prompt]')?.focus({ preventScroll: true });
}

/** When the focused control leaves the page, focus rests on the prompt, or wherever `rest` puts it. It never goes to a move. */
export function keepFocus(root: HTMLElement, rest = restFocus): () => void {
  let last: Element | null = null;
  const note = ({ target }: FocusEvent): void => {
    last = target as Element;
  };
  const observer = new MutationObserver(() => {
    if (last && !last.isConnected && document.activeElement === document.body) rest();
  });
  root.addEventListener('focusin', note);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener('focusin', note);
    observer.disconnect();
  };
}
