import { Api, PeopleApi } from '@tableside/client';
import { readPath, type PageAddress } from '@tableside/protocol';

/** Where the app is served, with any path prefix. The server gives each page a base; Vite's dev server does not. */
export const BASE = document.querySelector('base') ? document.baseURI : `${location.origin}/`;
// The base is relative, so it is pinned before the address changes under it.
document.querySelector('base')?.setAttribute('href', BASE);

export const api = new Api(BASE);
export const peopleApi = new PeopleApi(BASE);

const here = (): PageAddress => readPath(location.pathname.slice(new URL(BASE).pathname.length));

export const route = $state({ address: here() });

export function go(path: string, state: object = {}): void {
  history.pushState(state, '', BASE + path);
  route.address = here();
  scrollTo(0, 0);
}

/** Goes somewhere in place of this page, for a step that the Back button should not undo. */
export function redirect(path: string): void {
  history.replaceState({}, '', BASE + path);
  route.address = here();
}

addEventListener('popstate', () => (route.address = here()));
