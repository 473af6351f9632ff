/** Keeps the screen awake until the returned function is called, where the browser allows that. */
export function stayAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => undefined;
  const stop = new AbortController();
  let held: Promise<WakeLockSentinel | undefined> | undefined;

  function ask(): void {
    if (held || document.hidden) return;
    const lost = (): undefined => (held = undefined);
    held = navigator.wakeLock.request().then((lock) => {
      lock.addEventListener('release', lost);
      return lock;
    }, lost);
  }

  ask();
  // A hidden page loses its lock, and Safari grants one only just after a tap or a key.
  for (const chance of ['visibilitychange', 'pointerup', 'keydown'])
    document.addEventListener(chance, ask, { capture: true, signal: stop.signal });
  return () => {
    stop.abort();
    void held?.then((lock) => lock?.release());
  };
}
