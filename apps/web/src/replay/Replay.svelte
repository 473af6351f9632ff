<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import type { Frame, MatchRecord } from '@tableside/rules';
  import type { LoadedGame } from '../games/registry.ts';
  import Log from '../table/Log.svelte';
  import Results from '../table/Results.svelte';
  import TableLayout from '../table/TableLayout.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LineChart from '../ui/LineChart.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import { ReplayTable } from './replay-table.svelte.ts';
  import { text } from './text.ts';
  import { luckLines, scoreLines } from './timeline.ts';
  import Transport from './Transport.svelte';

  interface Props {
    record: MatchRecord;
    game: LoadedGame;
    frames: Frame[];
    seal: string;
    /** It was checked against a hash from before the match, not only against its own. */
    witnessed: boolean;
  }
  let { record, game, frames, seal, witnessed }: Props = $props();
  const { ui } = $derived(game);
  const table = $derived(new ReplayTable(frames, record.players, ui));
  const file = $derived(
    URL.createObjectURL(new Blob([JSON.stringify(record, null, 1)], { type: 'application/json' })),
  );
  let explaining = $state(false);
</script>

<svelte:head><title>{text.title(game.name)}</title></svelte:head>
<TopBar title={text.title(game.name)}>
  <button class="button quiet small good" aria-label={text.verified} onclick={() => (explaining = true)}>
    <ShieldCheck /><span>{text.verified}</span>
  </button>
  <a
    class="button quiet small"
    aria-label={text.download}
    href={file}
    download="{record.game}-{record.startedAt.slice(0, 10)}-{seal.slice(0, 6)}.json"
  >
    <Download /><span>{text.download}</span>
  </a>
</TopBar>
<TableLayout>
  {#snippet board()}<ui.Board {table} />{/snippet}
  {#snippet top()}<Transport {table} />{/snippet}
  {#snippet side()}
    <div class="card stack">
      <LineChart title={text.scores} lines={scoreLines(frames)} cursor={table.step} />
      {#if ui.luck}<LineChart
          title={text.luck}
          lines={luckLines(frames, record.players.length, ui)}
          cursor={table.step}
        />{/if}
    </div>
    {#if table.winners}<div class="end"><Results {table} {ui} winners={table.winners} /></div>{:else}<Log
        lines={table.log}
        {table}
        {ui}
      />{/if}
  {/snippet}
</TableLayout>
{#if explaining}
  <Dialog title={text.verified} onclose={() => (explaining = false)}>
    <p>{witnessed ? text.againstShown : text.againstOwn}</p>
    <p class="hash">{record.luck.commitment}</p>
    <p>{text.seal}: <span class="hash">{seal}</span></p>
  </Dialog>
{/if}

<style>
  .good {
    color: var(--good);
  }
  .end {
    overflow-y: auto;
  }
  @media (width < 800px) {
    .button span {
      display: none;
    }
  }
</style>
