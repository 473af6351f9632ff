/** Hears of every error that nothing in this window has caught, until the returned function is called. */
export function hearErrors(listener: (error: string) => void): () => void {
  const stop = new AbortController();
  // An event without an error is only the browser's own remark, such as that a layout took two passes.
  addEventListener('error', ({ error }) => error && listener(String(error)), stop);
  addEventListener('unhandledrejection', ({ reason }) => listener(String(reason)), stop);
  return () => stop.abort();
}
