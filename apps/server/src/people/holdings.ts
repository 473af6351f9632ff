import { ok, type Failure, type Place, type Result } from '@tableside/protocol';
import type { Founder } from '../identity/founder.ts';
import { derivedToken, type Token } from '../identity/tokens.ts';
import { digest } from '../platform/secrets.ts';
import type { PlaceAddress, PlacesTable, StoredPlace } from '../store/people/places-table.ts';
import type { Store } from '../store/store.ts';
import type { SignedIn } from './devices.ts';
import type { Glances, Standing } from './glances.ts';
import { refuse } from './refusals.ts';

/** About what a token's row takes, with its indexes. */
const TOKEN_BYTES = 300;

/** What a list may cost. */
interface Allowance {
  /** It is asked before each log that is read from the store. */
  mayLoad(): boolean;
  store(bytes: number): Failure | undefined;
}

const UNKNOWN: Standing = { role: null, awaited: false, asked: false };

/** It can be worked out again whenever the device shows its own token, so only its hash is stored. */
const tokenFor = (device: SignedIn, holder: string): Token => derivedToken(device.token, holder);

/**
 * The places that people hold. A log knows each place by one hash, its holder, and knows nothing of people. Every device has a token
 * of its own that stands for that hash. So when a place changes hands in the log, all the former person's devices lose it.
 */
export class Holdings {
  readonly #places: PlacesTable;
  readonly #glances: Glances;
  readonly #store: Pick<Store, 'lengths'>;

  constructor(places: PlacesTable, glances: Glances, store: Pick<Store, 'lengths'>) {
    this.#places = places;
    this.#glances = glances;
    this.#store = store;
  }

  /** Takes whatever a client showed as a token or an invite, and answers with the hash that a log would know it by. */
  async holderOf(shown: unknown): Promise<Result<string | undefined>> {
    if (shown === undefined || shown === null || shown === '') return ok(undefined);
    const hash = digest(typeof shown === 'string' ? shown : '');
    const known = await this.#places.tokenWith(hash);
    return known?.isSignedOut ? refuse('signed-out') : ok(known?.holder ?? hash);
  }

  /** Gives a place to a device's person, and answers with the device's token for it. The token that was `shown` ends with the device too. */
  async adopt(device: SignedIn, place: PlaceAddress, shown: string, guest = false): Promise<Result<string>> {
    const person = await this.#places.add(place, device.person, guest ? device.id : null);
    if (person !== device.person) return refuse('place-taken');
    const { token, tokenHash } = tokenFor(device, place.holder);
    await this.#places.addTokens(
      [digest(shown), tokenHash].map((hash) => ({ ...place, hash, device: device.id })),
    );
    return ok(token);
  }

  /** A device that asks the same again is given what it made the first time. Of two requests that overlap, the first to be stored counts. */
  founder(device: SignedIn, kind: Place['kind'], asked: string): Founder {
    const token = derivedToken(device.token, `${kind} ${asked}`);
    const holder = token.tokenHash;
    const once: Founder['once'] = async (begin) => {
      const made = await this.#places.codeOf(holder);
      if (made) return ok(made);
      const begun = await begin();
      if (!begun.ok) return begun;
      await this.#places.add({ kind, code: begun.value, holder }, device.person, null);
      return ok((await this.#places.codeOf(holder)) ?? begun.value);
    };
    return { ...token, once };
  }

  /** The hashes by which logs know a device's person, the latest first. Those of guests who share the device are not theirs. */
  async holdersOf({ person, id }: SignedIn): Promise<string[]> {
    const places = await this.#places.of(person, id);
    return places
      .sort((a, b) => b.activeAt - a.activeAt)
      .flatMap(({ guest, holder }) => (guest ? [] : holder));
  }

  /**
   * Those that wait for the person come first, and then the latest. A place that one of the `held` tokens opens is listed with
   * that token, so that a browser can keep what an earlier release gave it.
   */
  async list(device: SignedIn, held: string[], { mayLoad, store }: Allowance): Promise<Result<Place[]>> {
    const [stored, issued] = await Promise.all([
      this.#places.of(device.person, device.id),
      this.#places.tokensOf(device.id),
    ]);
    const fresh = stored
      .map((place) => ({ ...place, hash: tokenFor(device, place.holder).tokenHash, device: device.id }))
      .filter(({ hash }) => !issued.has(hash));
    const tooMuch = fresh.length > 0 && store(fresh.length * TOKEN_BYTES);
    if (tooMuch) return tooMuch;
    await this.#places.addTokens(fresh);
    const heldFor = new Map(held.map((token) => [issued.get(digest(token)), token]));
    const places: Place[] = [];
    for (const place of stored.sort((a, b) => b.activeAt - a.activeAt)) {
      const token = heldFor.get(place.holder) ?? tokenFor(device, place.holder).token;
      places.push(...(await this.#describe(place, token, mayLoad)));
    }
    const waits = ({ awaited, asked }: Place): number => Number(awaited || asked);
    return ok(places.sort((a, b) => waits(b) - waits(a)));
  }

  /** Nothing for someone who was removed, or who has asked for a place and not been given it yet. */
  async #describe(place: StoredPlace, token: string, mayLoad: () => boolean): Promise<Place[]> {
    const { code, kind, holder, guest, activeAt } = place;
    const glance = await this.#glances.at(place, mayLoad);
    const standing = glance ? glance.standings.get(holder) : UNKNOWN;
    if (!standing) return [];
    const { role, asked, table } = standing;
    const awaited = table ? await this.#isAwaitedAt(table, holder, mayLoad) : standing.awaited;
    return [{ code, kind, token, awaited, asked, guest, activeAt, role, summary: glance?.summary ?? null }];
  }

  async #isAwaitedAt(code: string, holder: string, mayLoad: () => boolean): Promise<boolean> {
    const length = (await this.#store.lengths([code]).catch(() => undefined))?.get(code) ?? 0;
    const glance = await this.#glances.at({ kind: 'room', code, length }, mayLoad);
    return glance?.standings.get(holder)?.awaited ?? false;
  }
}
