import { at, best, type Random, type Seat } from '@tableside/rules';
import {
  attackOf,
  cardMoves,
  coloursOf,
  countOf,
  ownersOf,
  placements,
  seatsOf,
  stonesOf,
  STRENGTH,
  WHETSTONE_BONUS,
  type DragonView,
  type Move,
  type MoveOf,
  type View,
} from '../rules/index.ts';
import { grudgeAgainst, type Memory } from './memory.ts';
import { trade } from './trade.ts';
import { appraiser, type Appraisal } from './worth.ts';

const HIDDEN_STONE_WORTH = 1.7;
/** How much less it expects from a dragon that it shares with someone whom it has found greedy. */
const DISTRUST = 0.4;

const treasureWorth = (dragon: DragonView, worth: Appraisal): number =>
  worth(dragon.visible) + (dragon.scried ? worth(dragon.scried) : dragon.hidden * HIDDEN_STONE_WORTH);

/** What a placement adds to this seat's expected haul. */
export function promise(
  view: View,
  seat: Seat,
  { adventurer, dragon: lair }: MoveOf<'place'>,
  worth: Appraisal,
  grudges: number[] = [],
): number {
  const dragon = view.dragons[lair];
  if (!dragon) return 0;
  const haul = (attackers: DragonView['attackers']): number => {
    const own = attackOf(attackers.filter((attacker) => attacker.seat === seat));
    if (own === 0) return 0;
    const lacking = Math.max(0, dragon.strength - attackOf(attackers));
    // Treasure is shared by heads about as much as by strength, and every 3 strength lacking is another head.
    const share = (own / (attackOf(attackers) + lacking) + 1 / (seatsOf(attackers).length + lacking / 3)) / 2;
    const magicians = ownersOf(attackers, 'magician');
    const reds = magicians.length === 1 && magicians[0] === seat ? countOf(dragon.visible, 'red') * 1.5 : 0;
    const thief = ownersOf(attackers, 'thief').includes(seat) ? (magicians.includes(seat) ? 5 : 1.7) : 0;
    const partners = seatsOf(attackers).filter((other) => other !== seat);
    const trust = 1 - DISTRUST * grudgeAgainst(grudges, partners);
    return (share * trust * treasureWorth(dragon, worth) + reds + thief) * (1 - 0.04 * lacking);
  };
  const gain = haul([...dragon.attackers, { seat, adventurer, bonus: view.bonus }]) - haul(dragon.attackers);
  return gain - 0.7 * STRENGTH[adventurer];
}

function cardToPlay(view: View, seat: Seat, worth: Appraisal): Move | undefined {
  const playable = (card: MoveOf<'card'>['card']): MoveOf<'card'>[] => cardMoves(view, seat, card);
  const readiness = Object.values(at(view.players, seat).adventurers);
  const sharper = { ...view, bonus: view.bonus + WHETSTONE_BONUS };
  const hope = (seen: View): number =>
    Math.max(...placements(seen, seat).map((move) => promise(seen, seat, move, worth)));
  const lair = (move: MoveOf<'card'>): DragonView | null | undefined => view.dragons[move.dragon ?? -1];
  return [
    ...best(playable('light-fingers'), ({ colour }) => (colour ? worth(stonesOf(colour)) : 0)),
    ...playable('scrying-glass').filter((move) => !lair(move)?.scried && (lair(move)?.hidden ?? 0) >= 3),
    ...playable('second-wind').filter(() => readiness.filter((state) => state === 'resting').length >= 2),
    ...playable('whetstone').filter(() => hope(sharper) > hope(view) + 1.5),
    ...playable('recall').filter(
      ({ adventurer }) =>
        adventurer === 'champion' && readiness.filter((state) => state === 'away').length === 3,
    ),
    ...playable('shifting-dust').filter(({ dragons = [] }) => swapGain(view, seat, dragons, worth) > 3),
  ][0];
}

function swapGain(view: View, seat: Seat, lairs: number[], worth: Appraisal): number {
  const [a, b] = lairs.map((lair) => view.dragons[lair]);
  if (!a || !b) return 0;
  const stake = ({ attackers }: DragonView): number =>
    attackOf(attackers.filter((attacker) => attacker.seat === seat));
  const rate = (dragon: DragonView): number => treasureWorth(dragon, worth) / dragon.strength;
  return (stake(a) - stake(b)) * (rate(b) - rate(a));
}

function placeWell(view: View, seat: Seat, worth: Appraisal, grudges: number[]): Move | undefined {
  return (
    cardToPlay(view, seat, worth) ??
    best(placements(view, seat), (move) => promise(view, seat, move, worth, grudges))[0]
  );
}

/** Robs the largest hoard, or that of someone greedy, and takes the stone that it wants most. */
export function stealWell({ theft, players }: View, worth: Appraisal, grudges: number[]): Move | undefined {
  if (!theft) return undefined;
  if (!theft.seen)
    return {
      type: 'rob',
      victim: at(
        best(theft.victims, (seat) => at(players, seat).stones * (1 + at(grudges, seat))),
        0,
      ),
    };
  return {
    type: 'take',
    colour: at(
      best(coloursOf(theft.seen), (colour) => worth(stonesOf(colour))),
      0,
    ),
  };
}

export function playOutsideDeals(
  view: View,
  seat: Seat,
  random: Random,
  { grudges }: Memory,
): Move | undefined {
  if (view.market) return trade(view, seat, appraiser(view), random);
  if (view.turn !== seat) return undefined;
  return view.theft
    ? stealWell(view, appraiser(view), grudges)
    : placeWell(view, seat, appraiser(view), grudges);
}
