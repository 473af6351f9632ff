<!-- Below the ranking: how the scores went, and what to do now. -->
<script lang="ts">
  import type { RoomProps } from '../room/session.svelte.ts';
  import { api, BASE } from '../router.svelte.ts';
  import LineChart from '../ui/LineChart.svelte';
  import { text } from './text.ts';

  let { session, snapshot, tv }: RoomProps & { tv: boolean } = $props();
  const number = $derived(snapshot.room.match?.number ?? 0);

  /** The chart is worked out from the record, so it brings the rules with it. It is a nicety, and may fail. */
  async function loadScores(match: number): Promise<number[][] | undefined> {
    const [record, timeline] = await Promise.all([
      api.record(session.code, match),
      import('../replay/timeline.ts').catch(() => undefined),
    ]);
    const checked = record.ok ? timeline?.check(record.value) : undefined;
    return checked?.ok ? timeline?.scoreLines(checked.frames) : undefined;
  }
  const scores = $derived(loadScores(number));
</script>

<div class="chart">
  {#await scores then lines}{#if lines}<LineChart title={text.scores} {lines} />{/if}{/await}
</div>
{#if snapshot.host}
  <div class="row">
    <button class="button small primary" onclick={() => session.send({ type: 'start' })}>
      {text.rematch}
    </button>
    <button class="button small" onclick={() => session.send({ type: 'configure' })}>
      {text.changeGame}
    </button>
  </div>
{:else}
  <p class="soft">{text.hostChooses}</p>
{/if}
{#if !tv}<a class="button small" href="{BASE}r/{session.code}/matches/{number}" target="_blank">
    {text.replay}
  </a>{/if}

<style>
  .chart {
    aspect-ratio: 216 / 112;
  }
  button {
    flex: auto;
  }
</style>
