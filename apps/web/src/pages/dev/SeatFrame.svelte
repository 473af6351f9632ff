<!-- What one seat, or a spectator, sees of the designer's match. It is a page of its own, since a board goes by its window. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import type { Game, Seat } from '@tableside/rules';
  import { onMount } from 'svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import HowToPlay from '../../games/HowToPlay.svelte';
  import { preferences } from '../../platform/storage/preferences.svelte.ts';
  import Announcer from '../../table/Announcer.svelte';
  import Finale from '../../table/finale/Finale.svelte';
  import Frame from '../../table/frame/Frame.svelte';
  import Log from '../../table/frame/Log.svelte';
  import { Talk } from '../../table/frame/talk.svelte.ts';
  import TableView from '../../table/TableView.svelte';
  import { t } from '../../words/room.ts';
  import { hearErrors } from './errors.ts';
  import type { Post } from './script.ts';
  import { SeatTable } from './seat-table.svelte.ts';

  let { game, rules, seat }: { game: LoadedGame; rules: Game; seat: Seat | null } = $props();
  const talk = new Talk();
  let table = $state.raw<SeatTable>();
  let options = $state.raw<unknown>();
  let reading = $state(false);

  const post = (message: Post): void => parent.postMessage(message, location.origin);

  function hear({ data, origin }: MessageEvent<Post>): void {
    if (origin !== location.origin || !('script' in data) || table?.follow(data.script)) return;
    preferences.theme = data.look.dark ? 'dark' : 'light';
    options = rules.options.parse(data.script.options);
    table = new SeatTable(game, rules, data.script, data.look, seat, (input) => post({ input }));
  }

  onMount(() => hearErrors((error) => post({ error })));
  onMount(() => post({ ready: true }));
  $effect(() => table?.run());
</script>

<svelte:window onmessage={hear} />

<Frame title={game.name} {game} {table} {talk} crowded>
  {#snippet buttons()}
    <button class="button small" onclick={() => (reading = true)}>{t('rules')}</button>
  {/snippet}
  {#snippet rail()}{#if table}<Log {table} {talk} />{/if}{/snippet}
  {#key table}
    {#if table}
      {const shown = $derived(table)}
      <TableView table={shown}>
        {#snippet finale(winners)}<Finale table={shown} {winners} />{/snippet}
      </TableView>
    {/if}
  {/key}
</Frame>
{#if reading}
  <Dialog title={t('rules')} wide onclose={() => (reading = false)}><HowToPlay {game} {options} /></Dialog>
{/if}
<Announcer {table} />
