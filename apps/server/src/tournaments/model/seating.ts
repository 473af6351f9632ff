// Who sits with whom in a round.
import { rankEntrants, type Seating, type TournamentTable } from '@tableside/protocol';
import { at, best, range, sum, type About, type Random } from '@tableside/rules';
import type { EntrantState } from './state.ts';

/** How many swaps the search may weigh in all, which keeps it to tens of milliseconds. */
const EFFORT = 40_000;
/** What it costs to meet someone again. */
const REPEAT = 8;
/** What it costs to sit with bots, by how many more times someone already has than whoever has least. */
const WITH_BOTS = [0, 12, 120];
/** How often the search makes a swap at random, to get out of a dead end. */
const NOISE = 0.02;

interface Played {
  seating: Seating;
  entrants: Pick<EntrantState, 'id' | 'name' | 'status'>[];
  tables: TournamentTable[][];
}

/** People are numbered from 0 here. */
type Plan = number[][];
/** What it costs for a person to sit at a table of these people, leaving one of them out of account. */
type Cost = (person: number, table: number[], except: number) => number;

/** As few tables as there can be, differing in size by one at most, with the larger first. */
function dealt(people: number[], maxSeats: number): Plan {
  const count = Math.ceil(people.length / maxSeats);
  const left = [...people];
  return range(count).map((table) => left.splice(0, Math.ceil(left.length / (count - table))));
}

/** By person, how often they have sat with bots. */
function timesWithBots(ids: string[], earlier: TournamentTable[]): number[] {
  const seats = earlier.flatMap(({ players }) => (players.includes(null) ? players : []));
  return ids.map((id) => seats.filter((player) => player === id).length);
}

/**
 * Neighbours in the standings sit together, and the tables with bots go to the neighbours who have had them least. Someone who
 * has had two already changes places with the nearest who has had fewer.
 */
function byStanding(people: number[], { min, max }: About['seats'], withBots: number[]): Plan {
  const sizes = dealt(people, max).map(({ length }) => length);
  const hasBots = (table: number[]): boolean => table.length < min;
  const plans = sizes.map((_, turn) => {
    const left = [...people];
    return [...sizes.slice(turn), ...sizes.slice(0, turn)].map((size) => left.splice(0, size));
  });
  const unfairness = (plan: Plan): number =>
    sum(plan.filter(hasBots).flatMap((table) => table.map((person) => at(withBots, person) ** 2)));
  const [plan = []] = best(plans, (each) => -unfairness(each));
  const places = plan.flatMap((table) => table.map((_, seat) => ({ table, seat })));
  const timesAt = ({ table, seat }: (typeof places)[number]): number => at(withBots, at(table, seat));
  for (const [index, from] of places.entries()) {
    if (!hasBots(from.table) || timesAt(from) < 2) continue;
    const spared = places.filter((to) => !hasBots(to.table) && timesAt(to) < timesAt(from));
    const [to] = best(spared, (place) => -Math.abs(places.indexOf(place) - index));
    if (to) [from.table[from.seat], to.table[to.seat]] = [at(to.table, to.seat), at(from.table, from.seat)];
  }
  return plan;
}

function costsOf(ids: string[], earlier: TournamentTable[], minSeats: number, withBots: number[]): Cost {
  const numbers = new Map(ids.map((id, person) => [id, person]));
  const met = new Uint8Array(ids.length ** 2);
  for (const { players } of earlier) {
    const people = players.flatMap((id) => numbers.get(id ?? '') ?? []);
    for (const person of people)
      for (const pair of people.map((other) => person * ids.length + other)) met[pair] = (met[pair] ?? 0) + 1;
  }
  const least = Math.min(...withBots);
  return (person, table, except) => {
    let cost =
      table.length < minSeats
        ? at(WITH_BOTS, Math.min(at(withBots, person) - least, WITH_BOTS.length - 1))
        : 0;
    for (const other of table) if (other !== except) cost += REPEAT * (met[person * ids.length + other] ?? 0);
    return cost;
  };
}

/** Takes someone who is badly placed and makes their best swap, again and again, and keeps the best plan that it sees. */
function mixed(start: Plan, costOf: Cost, random: Random): Plan {
  const plan = start.map((table) => [...table]);
  const places = plan.flatMap((table) => table.map((_, seat) => ({ table, seat })));
  type Place = (typeof places)[number];
  const costAt = ({ table, seat }: Place, person = at(table, seat)): number =>
    costOf(person, table, at(table, seat));
  let found = { plan: start, cost: Infinity };
  for (let effort = 0; effort < EFFORT && plan.length > 1; effort += places.length) {
    const cost = sum(places.map((place) => costAt(place)));
    if (cost < found.cost) found = { plan: plan.map((table) => [...table]), cost };
    if (cost === 0) break;
    const from = random.pick(places.filter((place) => costAt(place) > 0));
    const mover = at(from.table, from.seat);
    const gain = (to: Place): number => costAt(to) - costAt(to, mover) - costAt(from, at(to.table, to.seat));
    const others = places.filter(({ table }) => table !== from.table);
    const to = random.pick(random.chance(NOISE) ? others : best(others, gain));
    [from.table[from.seat], to.table[to.seat]] = [at(to.table, to.seat), mover];
  }
  return found.plan;
}

/** The tables of the next round, each by seat. A null is a bot, which a table gets only if it is too small for the game. */
export function seatRound(played: Played, { min, max }: About['seats'], random: Random): (string | null)[][] {
  const standings = rankEntrants(played).filter(({ withdrawn }) => !withdrawn);
  const ids = random
    .shuffle(standings)
    .sort((a, b) => Number(a.rank) - Number(b.rank))
    .map(({ entrant }) => entrant);
  const earlier = played.tables.flat();
  const people = range(ids.length);
  const withBots = timesWithBots(ids, earlier);
  const plan =
    played.seating === 'standing'
      ? byStanding(people, { min, max }, withBots)
      : mixed(dealt(random.shuffle(people), max), costsOf(ids, earlier, min, withBots), random);

  // The first seat opens, so it goes to whoever has had it least.
  const timesFirst = (id: string): number => earlier.filter(({ players }) => players[0] === id).length;
  return plan.map((table) => {
    const players = random.shuffle(table.map((person) => at(ids, person)));
    const opener = at(
      best(players, (id) => -timesFirst(id)),
      0,
    );
    const bots = range(Math.max(0, min - table.length)).map(() => null);
    return [opener, ...random.shuffle([...players.filter((id) => id !== opener), ...bots])];
  });
}
