// Whether anyone is looking at the page, and a sign for someone who is not.
import { BASE } from '../router.svelte.ts';

/** A page that nobody has touched for this long has been left, even if it is in sight. */
const LEFT_MS = 300_000;

/** Tells the listener now and at each change, until the signal is aborted. */
export function watchLooking(listener: (isLooking: boolean) => void, signal: AbortSignal): void {
  let was: boolean | undefined;
  let timer: ReturnType<typeof setTimeout>;
  function tell(isLooking: boolean): void {
    if (isLooking !== was && !signal.aborted) listener((was = isLooking));
  }
  function stir(): void {
    tell(!document.hidden);
    clearTimeout(timer);
    timer = setTimeout(() => tell(false), LEFT_MS);
  }
  stir();
  for (const sign of ['visibilitychange', 'pointerdown', 'pointermove', 'keydown'])
    document.addEventListener(sign, stir, { capture: true, signal });
}

/** Marks the tab's icon, until the returned function is called. */
export function markIcon(): () => void {
  const icon = document.querySelector('link[rel=icon]');
  icon?.setAttribute('href', `${BASE}icon-turn.svg`);
  return () => icon?.setAttribute('href', `${BASE}icon.svg`);
}
