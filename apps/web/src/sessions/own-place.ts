import type { Place } from '@tableside/protocol';
import type { Visit } from '../platform/storage/visits.ts';

type Tokens = Pick<Visit, 'token' | 'guests'>;

const isSeated = ({ role }: Place): boolean => role === 'host' || role === 'player';

/** Which of a person's places in one room is this browser's own. Any other seat is played on this device too. */
export function tokensAmong(places: Place[], { token, guests = [], asked }: Visit): Tokens {
  const worth = (place: Place): number =>
    (place.guest ? 0 : 8) +
    (isSeated(place) ? 4 : 0) +
    (place.token === token ? 2 : Number(place.role === 'host'));
  // Someone who has asked for their seat back has given up the name that they watched under.
  const [own, ...others] = places
    .filter((place) => isSeated(place) || (place.guest ? guests.includes(place.token) : !asked))
    .sort((a, b) => worth(b) - worth(a));
  return {
    token: own?.token ?? token,
    guests: others.filter((place) => place.guest || isSeated(place)).map((place) => place.token),
  };
}
