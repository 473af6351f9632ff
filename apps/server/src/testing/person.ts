import { PeopleApi } from '@tableside/client';
import type { Me, Place } from '@tableside/protocol';
import { must } from './table.ts';

export interface TestDevice {
  /** The device's token, under the name that a request's body gives it. */
  person: string;
  me(): Promise<Me>;
  place(code: string): Promise<Place | undefined>;
  /** Signs another device in by a link. */
  another(url?: string): Promise<TestDevice>;
  signOut(device: TestDevice): Promise<void>;
}

export function deviceWith(url: string, person: string): TestDevice {
  const api = new PeopleApi(url);
  const me = async (): Promise<Me> => must(await api.me(person));
  return {
    person,
    me,
    place: async (code) => (await me()).places.find((place) => place.code === code),
    async another(other = url) {
      const { pass } = must(await api.issuePass(person));
      return deviceWith(other, must(await new PeopleApi(other).addDevice({ pass })).token);
    },
    async signOut(device) {
      must(await api.signOut(person, (await device.me()).devices.find(({ current }) => current)!.id));
    },
  };
}

export async function newPerson(url: string): Promise<TestDevice & { recovery: string }> {
  const { token, recovery } = must(await new PeopleApi(url).create());
  return { ...deviceWith(url, token), recovery };
}
