/** The lines at the end of a list that an earlier copy of it lacks. Either may have been cut at its start. */
export function missed<Line>(before: Line[], after: Line[]): Line[] {
  const [old, now] = [before.map((line) => JSON.stringify(line)), after.map((line) => JSON.stringify(line))];
  let shared = Math.min(old.length, now.length);
  while (shared > 0 && old.slice(-shared).join() !== now.slice(0, shared).join()) shared -= 1;
  return after.slice(shared);
}
