import { ok, type Place, type Result } from '@tableside/protocol';
import type { Founder } from '../identity/founder.ts';
import type { SignedIn } from '../people/devices.ts';
import type { People } from '../people/people.ts';
import { digest } from '../platform/secrets.ts';

/** What a request for a place may say of whose it will be. */
export interface Taker {
  person?: string;
  guest?: boolean;
}

/** A key gives the same token again. Each device's keys are its own, so that none can bring back a token that ended with another. */
export const keyOn = (device: SignedIn | undefined, key: string): string =>
  device ? `${device.id} ${key}` : key;

/** Gives out a place by `grant`. If the request names a person it becomes theirs, and the answer has their device's token for it. */
export async function taking<Granted extends { token: string; code?: string }>(
  { devices, holdings }: People,
  { person, guest }: Taker,
  { kind, code = '' }: Pick<Place, 'kind'> & { code?: string },
  grant: (device?: SignedIn) => Promise<Result<Granted>>,
): Promise<Result<Granted>> {
  if (person === undefined) return grant();
  const device = await devices.identify(person);
  if (!device.ok) return device;
  const granted = await grant(device.value);
  if (!granted.ok) return granted;
  const { token } = granted.value;
  const place = { kind, code: granted.value.code ?? code, holder: digest(token) };
  const own = await holdings.adopt(device.value, place, token, guest);
  return own.ok ? ok({ ...granted.value, token: own.value }) : own;
}

/** Makes a room or a tournament by `create`. A person who repeats a request with its key gets the same one. */
export function founding<Made extends { token: string; code: string }>(
  people: People,
  request: Taker & { key?: string },
  kind: Place['kind'],
  create: (founder?: Founder) => Promise<Result<Made>>,
): Promise<Result<Made>> {
  return taking(people, request, { kind }, (device) =>
    create(
      device && request.key ? people.holdings.founder(device, kind, JSON.stringify(request)) : undefined,
    ),
  );
}
