// Lends a game from outside the page's own Svelte and kit. scripts/build-interface.ts makes the modules that borrow them.
import * as kit from '@tableside/kit';
import * as svelte from 'svelte';
import * as animate from 'svelte/animate';
import * as attachments from 'svelte/attachments';
import * as easing from 'svelte/easing';
import * as events from 'svelte/events';
// @ts-expect-error -- It has no types, since only compiled components import it. So it is here: they are who borrow it.
import * as runtime from 'svelte/internal/client'; // eslint-disable-line svelte/no-svelte-internal
import * as motion from 'svelte/motion';
import * as reactivity from 'svelte/reactivity';
import * as transition from 'svelte/transition';

export function lendModules(): void {
  const tableside = {
    '@tableside/kit': kit,
    svelte,
    'svelte/animate': animate,
    'svelte/attachments': attachments,
    'svelte/easing': easing,
    'svelte/events': events,
    'svelte/internal/client': runtime as unknown,
    'svelte/motion': motion,
    'svelte/reactivity': reactivity,
    'svelte/transition': transition,
  };
  Object.assign(globalThis, { tableside });
}
