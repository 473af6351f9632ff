<script lang="ts">
  import type { LogLine } from '@tableside/protocol';
  import type { GameUi, Table } from '../games/contract.ts';
  import { voiceOf } from '../games/voice.ts';
  import Feed from '../room/Feed.svelte';
  import { sentenceOf } from '../room/lines.ts';
  import SeatMark from '../ui/SeatMark.svelte';
  import { text } from './text.ts';

  let { lines, table, ui }: { lines: (LogLine & { seat?: number })[]; table: Table; ui: GameUi } = $props();
  const voice = $derived(voiceOf(table));
</script>

<section class="card stack">
  <h2>{text.log}</h2>
  <Feed label={text.log} newest={lines.at(-1)}>
    {#each lines as line (line)}
      {const sentence = $derived(sentenceOf(line, ui, voice))}
      {#if sentence}
        <li class={{ event: line.seat === undefined }}>
          {#if line.seat !== undefined}<SeatMark seat={line.seat} />{/if}<span>{sentence}</span>
        </li>
      {/if}
    {/each}
  </Feed>
</section>

<style>
  section {
    flex: 3 1 0;
  }
  h2 {
    font-size: 1.05rem;
  }
  li {
    display: flex;
    gap: 0.35rem;
    color: var(--soft);
    line-height: 1.25;
  }
  li:last-child,
  .event {
    color: var(--ink);
  }
  .event {
    font-weight: 750;
  }
  @media (width < 800px) {
    section {
      flex: none;
    }
  }
</style>
