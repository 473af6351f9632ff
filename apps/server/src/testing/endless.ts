import type { Api } from '@tableside/client';
import { games } from '@tableside/games';
import { range, replay, sum } from '@tableside/rules';
import { expect } from 'vitest';
import { autoplay, must, type TestTable } from './table.ts';

export interface EndlessTable {
  /** Resolves once a few more moves have been acknowledged. */
  progress(): Promise<void>;
  /** Finishes the match, and checks that the records hold each acknowledged move exactly once. Answers with their number. */
  audit(api: Api): Promise<number>;
}

/** Plays match after match at a table, whatever happens to the server. */
export function playOn({ code, players }: TestTable, pauseMs = 2): EndlessTable {
  const hands = players.map((player) => autoplay(player, pauseMs));
  const count = (): number => sum(hands.map(({ accepted }) => accepted.length));
  let ending = false;
  for (const player of players) {
    player.subscribe(() => {
      const { host, winners } = player.snapshot!;
      if (!ending && host && winners && player.pending.length === 0) void player.send({ type: 'start' });
    });
  }
  return {
    async progress() {
      const before = count();
      await expect.poll(count, { timeout: 30_000 }).toBeGreaterThan(before + 2);
    },
    async audit(api) {
      ending = true;
      const idle = (): boolean =>
        players.every(({ snapshot, pending }) => snapshot?.winners && pending.length === 0);
      await expect.poll(idle, { timeout: 100_000 }).toBe(true);
      const { history } = must(await api.room(code));
      const records = [];
      for (const index of range(history.length)) records.push(must(await api.record(code, index + 1)));
      expect(records.filter((record) => !replay(record, games).ok)).toEqual([]);
      const inputs = records.flatMap((record) => record.inputs);
      hands.forEach(({ accepted }, seat) => {
        expect(
          inputs.flatMap((input) => ('seat' in input && input.seat === seat ? [input.move] : [])),
        ).toEqual(accepted);
      });
      return count();
    },
  };
}
