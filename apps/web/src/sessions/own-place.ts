import type { Place } from '@tableside/protocol';
import type { Visit } from '../platform/storage/visits.ts';

type Tokens = Pick<Visit, 'token' | 'guests'>;

const isSeated = ({ role }: Place): boolean => role === 'host' || role === 'player';

/** Which of a person's places in one room is this browser's own. Any other seat is played on this device too. */
export function tokensAmong(places: Place[], { token, guests = [], asked }: Visit): Tokens {
  const merits: ((place: Place) => boolean)[] = [
    ({ guest }) => !guest,
    isSeated,
    (place) => place.token === token,
  ];
  /** The first merit that only one of them has decides. */
  const bestFirst = (a: Place, b: Place): number =>
    merits.map((has) => Number(has(b)) - Number(has(a))).find(Boolean) ?? 0;
  // Someone who has asked for their seat back has given up the name that they watched under.
  const [own, ...others] = places
    .filter((place) => isSeated(place) || (place.guest ? guests.includes(place.token) : !asked))
    .sort(bestFirst);
  return {
    token: own?.token ?? token,
    guests: others.filter((place) => place.guest || isSeated(place)).map((place) => place.token),
  };
}
