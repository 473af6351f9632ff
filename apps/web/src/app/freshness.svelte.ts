import { on } from 'svelte/events';
import { missingParts } from '../platform/missing-parts.svelte.ts';
import { server } from '../platform/server.svelte.ts';

const ASK_EVERY_MS = 60_000;

const isFillingIn = (): boolean =>
  document.querySelector('dialog[open], input:focus') !== null ||
  [...document.querySelectorAll<HTMLInputElement>('input:read-write')].some(({ value }) => value !== '');

/** Reloads a page that an upgrade has left behind or an outage has cut short, once no move of its own could be lost. Call it as the app is set up. */
export function keepFresh(): void {
  $effect(() => {
    const ask = (): void => void (document.hidden || server.ask());
    ask();
    setInterval(ask, ASK_EVERY_MS);
    on(document, 'visibilitychange', ask);
  });
  $effect(() => {
    if (missingParts.outage !== 'over' || server.unanswered > 0) return;
    // Someone who is filling something in is only offered the reload.
    if (isFillingIn()) missingParts.outage = undefined;
    else location.reload();
  });
  $effect(() => {
    const build = server.info?.build;
    // While a cluster is being upgraded its servers disagree, so a page reloads only once for each.
    if (!server.isNewer || server.unanswered > 0 || window.name === build) return;
    window.name = build ?? '';
    location.reload();
  });
}
