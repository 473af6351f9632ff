import type { Snapshot } from '@tableside/protocol';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { keep } from '../../platform/storage/kept.svelte.ts';
import type { Talk } from '../../table/frame/talk.svelte.ts';
import { writerOf } from './people/people.ts';

const followVisibility = createSubscriber((update) => on(document, 'visibilitychange', update));

/** Keeps count of the chat that this browser has yet to show, across visits. Call it as a component is set up. */
export function markUnread(talk: Talk, code: string, read: () => Snapshot): void {
  const readUpTo = keep<number>(code, 'read', 'browser');
  const chat = $derived(read().chat);
  const unread = $derived.by(() => {
    const { member } = read();
    // Whoever writes has read what came before.
    const sinceOwn = chat.slice(chat.findLastIndex((line) => line.member === member) + 1);
    return sinceOwn.filter(({ at }) => at > (readUpTo.value ?? 0));
  });
  const inSight = $derived.by(() => {
    followVisibility();
    return talk.open && !document.hidden;
  });

  untrack(() => {
    // What was said before a stranger came is not news to them.
    if (read().member === null) readUpTo.value ??= chat.at(-1)?.at ?? 0;
    const last = unread.at(-1);
    talk.message = last && { ...last, name: writerOf(last, read().room) };
  });
  $effect(() => {
    if (inSight) talk.firstUnread = untrack(() => unread[0]?.at);
  });
  $effect(() => {
    talk.unread = talk.open ? 0 : unread.length;
    if (inSight && unread.length > 0) readUpTo.value = Math.max(...unread.map(({ at }) => at));
  });
}
