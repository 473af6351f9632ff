<!-- Shows a player who comes back what has happened since they last moved, on any device, or last looked, on this one. -->
<script lang="ts">
  import { Dialog, SeatMark } from '@tableside/kit';
  import type { LogLine } from '@tableside/protocol';
  import { onMount, untrack } from 'svelte';
  import { api } from '../../../platform/router.svelte.ts';
  import { visitTo } from '../../../platform/storage/visits.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/asides.ts';
  import { t as roomText } from '../../../words/room.ts';
  import type { LiveTable } from '../live-table.svelte.ts';
  import { bookmarkOf, linesSince, type Bookmark } from './bookmark.ts';

  /** Someone who only looked at another tab has not been away. */
  const AWAY_MS = 60_000;

  interface Props extends RoomProps {
    table: LiveTable;
    /** It is false for someone who was at the table when the room became unhurried. */
    hasArrived: boolean;
  }
  let { session, snapshot, table, hasArrived }: Props = $props();
  const seen = untrack(() => table.keep<Bookmark>('seen', 'browser'));
  /** Whether the player is here, and has been caught up. */
  let isFollowing = $state(false);
  let leftAt = untrack(() => (hasArrived ? -Infinity : Date.now()));
  let missed: (LogLine & { seat?: number })[] = $state.raw([]);
  const told = $derived(missed.filter((line) => table.sentenceOf(line)));

  async function catchUp(): Promise<void> {
    const { code } = session;
    const answer = await api.ownLog(code, visitTo(code).token ?? '');
    const { log, sinceMove } = answer.ok ? answer.value : { log: snapshot.log, sinceMove: Infinity };
    const count = Math.min(sinceMove, linesSince(log, seen.value));
    if (count > 0 && snapshot.room.status !== 'lobby' && table.seat !== null) missed = log.slice(-count);
  }

  async function comeOrGo(): Promise<void> {
    if (document.hidden) return void ([isFollowing, leftAt] = [false, Date.now()]);
    if (Date.now() - leftAt >= AWAY_MS) await catchUp();
    isFollowing = !document.hidden;
  }

  onMount(() => void (document.hidden || comeOrGo()));
  $effect(() => {
    const bookmark = bookmarkOf(snapshot.log);
    if (isFollowing) untrack(() => (seen.value = bookmark));
  });
</script>

<svelte:document onvisibilitychange={comeOrGo} />

{#if told.length > 0}
  <Dialog title={t('missed')} onclose={() => (missed = [])}>
    <ol>
      {#each told as line (line)}
        <li class={{ event: line.seat === undefined }}>
          {#if line.seat !== undefined}<SeatMark seat={line.seat} />{/if}<span>{table.sentenceOf(line)}</span>
        </li>
      {/each}
    </ol>
    <button class="button primary" onclick={() => (missed = [])}>{roomText('gotIt')}</button>
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.35rem;
  }
  li {
    --mark: 1.25em;
    display: flex;
    align-items: start;
    gap: 0.4rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .event {
    font-weight: 750;
  }
</style>
