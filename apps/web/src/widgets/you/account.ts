// What a person can do about their devices.
import type { NewDevice, Problem, Result } from '@tableside/protocol';
import { peopleApi } from '../../platform/router.svelte.ts';
import { rememberDevice, storedDevice } from '../../platform/storage/device.ts';
import { person } from '../../sessions/person.svelte.ts';

/** Asks the server something that only a person can. */
export async function asPerson<Answer>(
  ask: (token: string) => Promise<Result<Answer>>,
): Promise<Result<Answer>> {
  return ask(person.token ?? (await person.become()) ?? '');
}

/** Makes this browser a device of whoever the pass or the code is from. Places that it has already go with it. */
export async function signIn(by: Pick<NewDevice, 'pass' | 'recovery'>): Promise<Problem | undefined> {
  const found = await person.refresh();
  if (found?.ok === false && found.error.code !== 'unauthorized') return found.error;
  const added = await peopleApi.addDevice({ ...by, person: person.token });
  if (!added.ok) return added.error;
  if (added.value.token !== storedDevice().token) rememberDevice({ token: added.value.token, known: [] });
  return void (await person.refresh());
}

/** The server must be told first, or its cookie would bring the person back. */
export async function leaveBrowser(): Promise<Problem | undefined> {
  const found = await person.refresh();
  if (found?.ok === false && found.error.code !== 'unauthorized') return found.error;
  const here = person.me?.devices.find(({ current }) => current);
  const left = here && (await asPerson((token) => peopleApi.signOut(token, here.id)));
  if (left?.ok === false) return left.error;
  person.forget();
  return undefined;
}
