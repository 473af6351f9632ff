import type { Adoption, Me, NewDevice, Profile, Result } from '@tableside/protocol';
import { Http } from './http.ts';

/** The HTTP routes of people. `person` is a device's token. A refusal or a network fault is a value, never an exception. */
export class PeopleApi {
  readonly #http: Http;

  /** Takes the server's base URL, with its path prefix if it has one. */
  constructor(url: string) {
    this.#http = new Http(url);
  }

  /** Makes a person, and answers with their first device's token and their recovery code. */
  create(): Promise<Result<{ token: string; recovery: string }>> {
    return this.#post('');
  }

  /** Changes whatever the profile gives, and answers with the person. */
  me(person: string, profile?: Profile): Promise<Result<Me>> {
    return this.#post('/me', { ...profile, person });
  }

  /** Gives the person a place that exists already. */
  adopt(person: string, place: Adoption): Promise<Result<unknown>> {
    return this.#http.request('/people/me/places', { body: { ...place, person }, as: 'blob' });
  }

  issuePass(person: string): Promise<Result<{ pass: string }>> {
    return this.#post('/me/passes', { person });
  }

  /** Whose pass it is, if it is still good. */
  checkPass(pass: string): Promise<Result<{ name: string | null }>> {
    return this.#post('/passes', { pass });
  }

  replaceRecovery(person: string): Promise<Result<{ recovery: string }>> {
    return this.#post('/me/recovery', { person });
  }

  /** Trades a pass or a recovery code for a device's token. */
  addDevice(request: NewDevice): Promise<Result<{ token: string }>> {
    return this.#http.insist('/people/devices', request);
  }

  signOut(person: string, device: string): Promise<Result<unknown>> {
    return this.#http.request(`/people/me/devices/${encodeURIComponent(device)}`, {
      body: { person },
      method: 'DELETE',
      as: 'blob',
    });
  }

  /** Has this device sent alerts, by a browser's `PushSubscription` as JSON. With none, it is sent no more. */
  setPush(person: string, subscription?: object): Promise<Result<unknown>> {
    const method = subscription ? 'PUT' : 'DELETE';
    return this.#http.request('/people/me/push', { body: { ...subscription, person }, method, as: 'blob' });
  }

  /** For the server's own pages: the token that this browser's cookie holds. */
  fromCookie(): Promise<Result<{ token: string | null }>> {
    return this.#post('/cookie');
  }

  #post<T>(path: string, body = {}): Promise<Result<T>> {
    return this.#http.request(`/people${path}`, { body });
  }
}
