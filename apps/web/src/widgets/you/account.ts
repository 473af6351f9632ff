// What a person can do about their devices.
import type { NewDevice, PageAddress, Problem, Result } from '@tableside/protocol';
import { holdingPress } from '../../platform/browser/held-press.ts';
import { peopleApi } from '../../platform/router.svelte.ts';
import { changeDevice, storedDevice } from '../../platform/storage/device.ts';
import { person } from '../../sessions/person.svelte.ts';

/** Asks the server something that only a person can. */
export async function asPerson<Answer>(
  ask: (token: string) => Promise<Result<Answer>>,
): Promise<Result<Answer>> {
  return holdingPress(ask(person.token ?? (await person.become()) ?? ''));
}

/** The part of a device's link that says where to go on to, which is the room or the tournament that it was made in. */
export const thenFragment = (address: PageAddress): string =>
  'code' in address ? `&then=${address.page === 'tournament' ? 't' : 'r'}/${address.code}` : '';

export const findThen = (fragment: string): string => /&then=([rt]\/\w{6})/.exec(fragment)?.[1] ?? '';

/** What becomes of the places that a browser has already: they go with it, or their person is signed out. */
export type Former = 'joins' | 'leaves';

/** Makes this browser a device of whoever the pass or the code is from. */
export async function signIn(
  by: Pick<NewDevice, 'pass' | 'recovery'>,
  former: Former,
): Promise<Problem | undefined> {
  const added = await holdingPress(
    peopleApi.addDevice({ ...by, person: former === 'joins' ? person.token : undefined }),
  );
  if (!added.ok) return added.error;
  if (added.value.token !== storedDevice().token) {
    if (person.me) await leaveBrowser();
    changeDevice(added.value.token);
  }
  return void (await person.refresh());
}

/** Finds out who this browser is, if anyone. Answers with why the server could not say. */
export async function lookUp(): Promise<Problem | undefined> {
  const found = await person.refresh();
  return found?.ok === false && found.error.code !== 'unauthorized' ? found.error : undefined;
}

/** The server must be told first, or its cookie would bring the person back. */
export async function leaveBrowser(): Promise<Problem | undefined> {
  const problem = await lookUp();
  if (problem) return problem;
  const here = person.me?.devices.find(({ current }) => current);
  const left = here && (await asPerson((token) => peopleApi.signOut(token, here.id)));
  if (left?.ok === false) return left.error;
  person.forget();
  return undefined;
}
