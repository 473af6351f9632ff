// Who this browser is. It becomes a person when it first takes a place, and nobody is asked anything.
import { LIMITS, ok, type Me, type Profile, type Result } from '@tableside/protocol';
import { holdingPress } from '../platform/browser/held-press.ts';
import { peopleApi } from '../platform/router.svelte.ts';
import { changeDevice, rememberDevice, storedDevice } from '../platform/storage/device.ts';
import { preferences } from '../platform/storage/preferences.svelte.ts';
import { forgetPerson } from '../platform/storage/storage.ts';
import { heldTokens, storePlaces } from './places.ts';
import { isUnanswered } from './unanswered.ts';

/** Each room that is gone counts as a guess at a code, so one page asks after only a few. */
const MOST_MISSING = 5;

class Person {
  /** Nothing until the server has answered, or if this browser is nobody. */
  me = $state.raw<Me>();
  #last: Promise<unknown> = Promise.resolve();
  #triedCookie = false;
  #triedFormer = false;
  #missing = 0;
  #offered: string[] = [];

  get token(): string | undefined {
    return this.me && storedDevice().token;
  }

  /** Asks the server afresh, and changes whatever the profile gives. */
  refresh(profile?: Profile): Promise<Result<Me> | undefined> {
    return this.#inTurn(() => this.#look(profile));
  }

  /** Answers with this device's token, once `me` is known. */
  async become(): Promise<string | undefined> {
    await this.identify();
    if (!this.me) await this.refresh();
    return this.token;
  }

  /**
   * The token under which to take a place. If the server will give none just now, a place can be taken without. But if it did not
   * answer, the page may be reloading, and would then lose a place that was nobody's.
   */
  identify(): Promise<Result<string | undefined>> {
    return this.#inTurn(async () => {
      let found: Result<unknown> | undefined = await this.#look();
      if (!found) {
        found = await this.#create();
        if (found.ok) return ok(storedDevice().token);
      } else if (!found.ok && found.error.code === 'unauthorized') {
        await this.#create();
        found = await this.#look();
      }
      return found?.ok === false && isUnanswered(found) ? found : ok(this.token);
    });
  }

  /** A room has accepted this token, so whatever the server said of it before is out of date. */
  async prove(token: string | undefined, name: string | undefined): Promise<void> {
    rememberDevice({ settled: storedDevice().settled.filter((other) => other !== token) });
    this.#offered = this.#offered.filter((other) => other !== token);
    await this.become();
    if (this.me?.name === null) await this.refresh({ name });
  }

  /** Takes a place as this person, who from then on goes by that name. */
  async take<Taken>(
    ask: (person: string | undefined) => Promise<Result<Taken>>,
    name?: string,
  ): Promise<Result<Taken>> {
    const place = await holdingPress(
      this.identify().then((device) => (device.ok ? ask(device.value) : device)),
    );
    if (place.ok) void this.refresh({ name });
    return place;
  }

  forget(): void {
    forgetPerson();
    [this.me, preferences.name] = [undefined, ''];
  }

  #inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    return (this.#last = holdingPress(this.#last.then(work, work)));
  }

  async #create(): Promise<Result<unknown>> {
    const before = storedDevice().token;
    const created = await peopleApi.create();
    // Another tab may have been quicker.
    if (created.ok && storedDevice().token === before) changeDevice(created.value.token, before);
    return created;
  }

  /** A browser that has dropped its storage may still have the cookie. One from an earlier release has only its seats. */
  async #findDevice(): Promise<void> {
    const kept = await peopleApi.fromCookie();
    if (!kept.ok) return;
    this.#triedCookie = true;
    if (kept.value.token) changeDevice(kept.value.token);
    else if (heldTokens().length > 0) await this.#create();
  }

  async #look(profile?: Profile): Promise<Result<Me> | undefined> {
    if (!storedDevice().token && (this.me || !this.#triedCookie)) await this.#findDevice();
    const { token, former, adopted } = storedDevice();
    if (!token) return (this.me = undefined);
    const found = await peopleApi.me(token, { ...profile, held: adopted.slice(-LIMITS.heldTokens) });
    // Another tab may have signed out meanwhile.
    if (token !== storedDevice().token) return this.#look();
    if (found.ok) {
      this.#store(found.value);
      if (await this.#offerStrays(token)) return this.#look();
    } else if (found.error.reason === 'signed-out') this.forget();
    else if (found.error.code === 'unauthorized') {
      this.me = undefined;
      if (former && !this.#triedFormer) {
        this.#triedFormer = true;
        changeDevice(former, token);
        return this.#look(profile);
      }
    }
    return found;
  }

  #store(me: Me): void {
    const { name, settled, adopted } = storedDevice();
    if (me.name && me.name !== name) preferences.name = me.name;
    const answered = [...settled, ...me.places.map(({ token }) => token)];
    storePlaces(me.places, answered);
    const held = heldTokens().map(({ token }) => token);
    rememberDevice({
      name: me.name,
      settled: held.filter((token) => answered.includes(token)),
      adopted: adopted.filter((token) => held.includes(token)),
    });
    this.me = me;
  }

  /** Gives the person whatever else this browser holds. Answers with whether there was anything. */
  async #offerStrays(device: string): Promise<boolean> {
    let gained = false;
    for (const stray of heldTokens()) {
      const { settled, adopted } = storedDevice();
      if ([...settled, ...this.#offered].includes(stray.token) || this.#missing === MOST_MISSING) continue;
      this.#offered.push(stray.token);
      const offer = await peopleApi.adopt(device, stray);
      const fault = offer.ok ? undefined : offer.error.code;
      if (fault === 'not-found') this.#missing += 1;
      if (offer.ok) rememberDevice({ adopted: [...adopted, stray.token] });
      else if (fault === 'not-found' || fault === 'unauthorized')
        rememberDevice({ settled: [...settled, stray.token] });
      gained ||= offer.ok;
    }
    return gained;
  }
}

export const person = new Person();
