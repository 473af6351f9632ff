import type { TournamentUpdate } from '@tableside/protocol';

async function unpack(gzipped: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(gzipped), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

/** Passes a socket's updates on in order. Unpacking the first takes a moment, and those that come meanwhile wait for it. */
export function unpacking(
  hear: (update: TournamentUpdate) => void,
  fail: () => void,
): (update: TournamentUpdate) => void {
  let waiting: TournamentUpdate[] | undefined;

  return ({ gzipped, ...update }) => {
    if (gzipped === undefined) return waiting ? void waiting.push(update) : hear(update);
    const later = (waiting = []);
    unpack(gzipped).then((tournament) => {
      waiting = undefined;
      for (const each of [{ ...update, tournament }, ...later]) hear(each);
    }, fail);
  };
}
