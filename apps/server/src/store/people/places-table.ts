import type { Place } from '@tableside/protocol';
import type { Sql, Statement } from '../store.ts';

/** A member, an entrant or an organiser. */
export interface PlaceAddress extends Pick<Place, 'code' | 'kind'> {
  /** The hash by which the log knows them. */
  holder: string;
}

export interface StoredPlace extends PlaceAddress, Pick<Place, 'guest' | 'activeAt'> {
  /** How many entries the log has. */
  length: number;
}

/** The hash of a token that is one device's way into one place. */
export interface PlaceToken extends Omit<PlaceAddress, 'kind'> {
  hash: string;
  device: string;
}

const LAST_ENTRY = 'FROM entries WHERE entries.code = places.code ORDER BY position DESC LIMIT 1';
const PLACES = `
  SELECT holder, code, kind, guest_on, (SELECT position + 1 ${LAST_ENTRY}), (SELECT at ${LAST_ENTRY})
  FROM places WHERE person = $1 AND (guest_on IS NULL OR guest_on = $2) ORDER BY holder`;
type PlaceRow = [string, string, Place['kind'], string | null, number | null, number | string];

const TOKENS = `SELECT place_tokens.hash, holder, person FROM place_tokens LEFT JOIN devices ON devices.id = device`;
const AT_ONCE = 100;
const SOME_HASHES = Array.from({ length: AT_ONCE }, (_, index) => `$${index + 1}`).join();

const addToken = ({ hash, holder, code, device }: PlaceToken): Statement => [
  'INSERT INTO place_tokens VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
  [hash, holder, code, device],
];

/** Which places each person has, and the tokens by which their devices get in. */
export class PlacesTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** A place that is somebody's already stays theirs. Answers with whose it is. */
  async add(
    { holder, code, kind }: PlaceAddress,
    person: string,
    guestOn: string | null,
  ): Promise<string | undefined> {
    await this.#sql.change([
      [
        'INSERT INTO places VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING',
        [holder, code, kind, person, guestOn],
      ],
    ]);
    const [row] = await this.#sql.select(['SELECT person FROM places WHERE holder = $1', [holder]]);
    return row?.[0] as string | undefined;
  }

  async codeOf(holder: string): Promise<string | undefined> {
    const [row] = await this.#sql.select(['SELECT code FROM places WHERE holder = $1', [holder]]);
    return row?.[0] as string | undefined;
  }

  /** It leaves out the guests of the person's other devices, and whatever has been deleted. */
  async of(person: string, device: string): Promise<StoredPlace[]> {
    const rows = (await this.#sql.select([PLACES, [person, device]])) as PlaceRow[];
    return rows.flatMap(([holder, code, kind, guestOn, length, at]) =>
      length === null ? [] : { holder, code, kind, guest: guestOn !== null, length, activeAt: Number(at) },
    );
  }

  async addTokens(tokens: PlaceToken[]): Promise<void> {
    if (tokens.length > 0) await this.#sql.change(tokens.map(addToken));
  }

  /** The holder that each of a device's tokens stands for, by the token's hash. */
  async tokensOf(device: string): Promise<Map<string, string>> {
    const rows = await this.#sql.select([
      'SELECT hash, holder FROM place_tokens WHERE device = $1',
      [device],
    ]);
    return new Map(rows as [string, string][]);
  }

  /** Nothing if the token is no device's. */
  async tokenWith(hash: string): Promise<{ holder: string; isSignedOut: boolean } | undefined> {
    const [row] = await this.#sql.select([`${TOKENS} WHERE place_tokens.hash = $1`, [hash]]);
    return row && { holder: String(row[1]), isSignedOut: row[2] === null };
  }

  async signedOutAmong(hashes: string[]): Promise<string[]> {
    const found: string[] = [];
    for (let first = 0; first < hashes.length; first += AT_ONCE) {
      const some = Array.from({ length: AT_ONCE }, (_, index) => hashes[first + index] ?? '');
      const rows = await this.#sql.select([
        `${TOKENS} WHERE person IS NULL AND place_tokens.hash IN (${SOME_HASHES})`,
        some,
      ]);
      found.push(...rows.map(([hash]) => String(hash)));
    }
    return found;
  }

  /** A token that the log itself knows lasts as long as its room, since without its row one that was signed out would count again. */
  async sweep(): Promise<void> {
    await this.#sql.change([
      ...['places', 'place_tokens'].map((table): Statement => [
        `DELETE FROM ${table} WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.code = ${table}.code)`,
        [],
      ]),
      [
        'DELETE FROM place_tokens WHERE hash <> holder AND NOT EXISTS (SELECT 1 FROM devices WHERE id = device)',
        [],
      ],
    ]);
  }
}
