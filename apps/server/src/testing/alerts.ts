import { Api, PeopleApi } from '@tableside/client';
import { newPerson, type TestDevice } from './person.ts';
import { startPushService, type Inbox, type PushService } from './push-service.ts';
import { must } from './table.ts';

/** The setting that lets a server send to the stand-in. */
export const PUSHES = { PUSH_HOSTS: 'localhost' };

export async function subscribe(url: string, service: PushService, { person }: TestDevice): Promise<Inbox> {
  const inbox = service.subscribe(must(await new Api(url).server()).pushKey!);
  must(await new PeopleApi(url).setPush(person, inbox.subscription));
  return inbox;
}

/** A lobby of Ana and Ben, who has a device that has asked for alerts. Nobody is connected. */
export async function roomWithSubscriber(url: string, room = {}) {
  const [service, phone] = await Promise.all([startPushService(), newPerson(url)]);
  const api = new Api(url);
  const { code, token, invite } = must(await api.createRoom({ game: 'deep-sea', name: 'Ana', ...room }));
  const joined = must(await api.join(code, { name: 'Ben', person: phone.person, invite }));
  return {
    service,
    phone,
    code,
    invite,
    tokens: [token, joined.token],
    inbox: await subscribe(url, service, phone),
  };
}
