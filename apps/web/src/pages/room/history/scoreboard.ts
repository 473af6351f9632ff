import { standingsOf, type PastMatch } from '@tableside/protocol';

export interface Tally {
  key: string;
  name: string;
  wins: number;
}

/** Everyone who has played most of a finished match here, most wins first. A shared win counts for each winner. */
export function scoreboard(history: PastMatch[]): Tally[] {
  const tallies = new Map<string, Tally>();
  const standings = history.filter(({ result }) => result).flatMap(standingsOf);
  for (const { member, name, bot, won } of standings.filter(({ credited }) => credited)) {
    // A bot is a new member each time that it is added, and the same opponent to everyone else.
    const key = bot ? `bot ${name}` : member;
    const { wins = 0 } = tallies.get(key) ?? {};
    tallies.set(key, { key, name, wins: wins + Number(won) });
  }
  return [...tallies.values()].sort((a, b) => b.wins - a.wins);
}
