/** Keeps the screen awake until the returned function is called, where the browser allows that. */
export function stayAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => undefined;
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  // A hidden page loses its lock, and one that is saving power is refused it.
  const ask = (): void => {
    if (!document.hidden) held = navigator.wakeLock.request().catch(() => undefined);
  };
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void held?.then((lock) => lock?.release());
  };
}
