import type { PastMatch } from '@tableside/protocol';

export interface Tally {
  member: string;
  name: string;
  wins: number;
}

/** Everyone who has finished a match here, most wins first. A shared win counts for each winner. */
export function scoreboard(history: PastMatch[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { players, result } of history) {
    if (!result) continue;
    players.forEach(({ member, name }, seat) => {
      tallies.set(member, {
        member,
        name,
        wins: (tallies.get(member)?.wins ?? 0) + Number(result.winners.includes(seat)),
      });
    });
  }
  return [...tallies.values()].sort((a, b) => b.wins - a.wins);
}
