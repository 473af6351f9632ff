import {
  LIMITS,
  ok,
  tidyCode,
  type Ack,
  type Me,
  type NewDevice,
  type Profile,
  type Result,
} from '@tableside/protocol';
import Bowser from 'bowser';
import { derivedToken, newToken, type Token } from '../identity/tokens.ts';
import type { ServerClock } from '../platform/clock.ts';
import { digest, newCode, type Secrets } from '../platform/secrets.ts';
import type { PassesTable } from '../store/people/passes-table.ts';
import type { NewStoredDevice, PeopleTable, StoredDevice } from '../store/people/people-table.ts';
import { refuse } from './refusals.ts';

/** Four groups of four, which is 66 bits. */
const RECOVERY_GROUP = 4;
const SEEN_EVERY_MS = 3_600_000;

/** A device that has shown its token. */
export interface SignedIn {
  id: string;
  person: string;
  token: string;
}

interface Needs {
  people: PeopleTable;
  passes: PassesTable;
  secrets: Secrets;
  clock: ServerClock;
  onSignOut(): Promise<void>;
}

const hashOfRecovery = (typed: string): string => digest(tidyCode(typed));

/** A person is an id with devices. This is how they come by a device, are known by it, and give it up. */
export class Devices {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Makes a person with one device. `agent` is the User-Agent header, by which they can tell their devices apart. */
  async create(agent: string): Promise<{ token: string; recovery: string }> {
    const { people, secrets } = this.#needs;
    const [token, recovery] = [newToken(secrets), this.#drawRecovery()];
    await people.create(this.#deviceFor(secrets.hex(16), token, agent), hashOfRecovery(recovery));
    return { token: token.token, recovery };
  }

  async identify(token: string | undefined): Promise<Result<SignedIn>> {
    const { people, clock } = this.#needs;
    const device = token && (await people.deviceWith('hash', digest(token)));
    if (!device) return refuse('unknown-device');
    if (device.person === null) return refuse('signed-out');
    // It is only a mark, and a full disk must not keep anyone out.
    if (Math.abs(clock.date() - device.seenAt) >= SEEN_EVERY_MS)
      await people.markSeen(device.id, clock.date()).catch(() => undefined);
    return ok({ id: device.id, person: device.person, token });
  }

  async describe({ id, person }: SignedIn): Promise<Omit<Me, 'places'>> {
    const { people } = this.#needs;
    const [profile, devices] = await Promise.all([people.profile(person), people.devicesOf(person)]);
    return {
      ...profile,
      devices: devices.map(({ id: its, browser, system, seenAt }) => ({
        id: its,
        current: its === id,
        browser,
        system,
        seenAt,
      })),
    };
  }

  setProfile({ person }: SignedIn, profile: Profile): Promise<void> {
    return this.#needs.people.setProfile(person, profile);
  }

  /** Every earlier code of the person's stops working. */
  async replaceRecovery({ person }: SignedIn): Promise<string> {
    const recovery = this.#drawRecovery();
    await this.#needs.people.replaceRecovery(person, hashOfRecovery(recovery), this.#needs.clock.date());
    return recovery;
  }

  async issuePass({ id }: SignedIn): Promise<string> {
    const { passes, secrets, clock } = this.#needs;
    const pass = secrets.hex(16);
    await passes.issue(id, digest(pass), clock.date());
    return pass;
  }

  /** So that a browser can say whose link it has been given, before it takes it. */
  async checkPass(pass: string): Promise<Result<Pick<Me, 'name'>>> {
    const { people, passes } = this.#needs;
    const maker = await this.#makerOf(pass);
    if (!maker?.person || (await passes.isSpent(digest(pass)))) return refuse('device-pass-spent');
    return ok({ name: (await people.profile(maker.person)).name });
  }

  /** Lets a device in by a recovery code or a pass. One that is somebody already keeps its token, and the two people become one. */
  async add(
    { recovery = '', pass, key }: NewDevice,
    agent: string,
    already?: SignedIn,
  ): Promise<Result<{ token: string }>> {
    const { people, secrets } = this.#needs;
    const token = already
      ? { token: already.token, tokenHash: digest(already.token) }
      : derivedToken(pass ?? tidyCode(recovery), key ?? secrets.hex(32));
    const person = pass ? await this.#spend(pass, token) : await people.recoveredBy(hashOfRecovery(recovery));
    if (!person) return refuse(pass ? 'device-pass-spent' : 'wrong-recovery');
    if (!already) await people.addDevice(this.#deviceFor(person, token, agent));
    else if (already.person !== person) await people.merge(already.person, person);
    const added = await this.identify(token.token);
    if (!added.ok) return added;
    // Refusing one more would shut out someone who has only a recovery code, so those that were seen longest ago make way.
    const others = (await people.devicesOf(person)).filter(({ id }) => id !== added.value.id);
    for (const { id } of others.slice(LIMITS.devices - 1)) await this.signOut(added.value, id);
    return ok({ token: token.token });
  }

  async signOut({ person, id: by }: SignedIn, id: string): Promise<Ack> {
    const { people, clock, onSignOut } = this.#needs;
    if (!(await people.devicesOf(person)).some((device) => device.id === id)) return refuse('no-such-device');
    await people.signOut(person, id, by, clock.date());
    await onSignOut();
    return { ok: true };
  }

  /** Answers with whose pass it was, if it was still good. */
  async #spend(pass: string, { tokenHash }: Token): Promise<string | undefined> {
    const { people, passes } = this.#needs;
    const maker = await this.#makerOf(pass);
    if (!maker?.person) return undefined;
    // Someone who tries their link on the device that made it can still use it on another.
    const isMaker = (await people.deviceWith('hash', tokenHash))?.id === maker.id;
    return isMaker || (await passes.spend(digest(pass), tokenHash)) ? maker.person : undefined;
  }

  async #makerOf(pass: string): Promise<StoredDevice | undefined> {
    const { people, passes, clock } = this.#needs;
    const id = await passes.subjectOf(digest(pass), clock.date(), LIMITS.passLifeMs);
    return id === undefined ? undefined : people.deviceWith('id', id);
  }

  #drawRecovery(): string {
    return Array.from({ length: RECOVERY_GROUP }, () => newCode(this.#needs.secrets, RECOVERY_GROUP)).join(
      '-',
    );
  }

  #deviceFor(person: string, { tokenHash }: Token, agent: string): NewStoredDevice & { person: string } {
    const { secrets, clock } = this.#needs;
    const { browser, os } = Bowser.parse(agent.slice(0, 300) || ' ');
    const [id, seenAt] = [secrets.hex(8), clock.date()];
    return {
      id,
      hash: tokenHash,
      person,
      browser: browser.name?.slice(0, 40) || null,
      system: os.name ?? null,
      seenAt,
    };
  }
}
