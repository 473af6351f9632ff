<script lang="ts">
  import Expand from '@lucide/svelte/icons/maximize-2';
  import { SeatMark } from '@tableside/kit';
  import { isNotice, type LogLine } from '@tableside/protocol';
  import { t } from '../../words/table.ts';
  import type { PacedTable } from '../queue/paced-table.svelte.ts';
  import Feed from './Feed.svelte';
  import type { Talk } from './talk.svelte.ts';

  let { table, talk }: { table: PacedTable; talk: Talk } = $props();
  const lines: (LogLine & { seat?: number })[] = $derived(table.showing.log);

  function reopen(line: LogLine): void {
    table.show(line);
    if (!talk.isRail) talk.toggle();
  }
</script>

<section class="panel stack">
  <h2>{t('log')}</h2>
  <Feed label={t('log')} newest={lines.at(-1)}>
    {#each lines as line (line)}
      {const sentence = $derived(table.view !== null || isNotice(line) ? table.sentenceOf(line) : undefined)}
      {#if sentence}
        {const isScene = $derived(!isNotice(line) && table.ui.sceneRole(line) === 'opens')}
        <li class={{ event: line.seat === undefined || isScene }}>
          {#if line.seat !== undefined}<SeatMark seat={line.seat} />{/if}<span class="grow">{sentence}</span>
          {#if isScene && talk.foldable}
            <button
              class="button icon small"
              aria-label={t('showScene')}
              title={t('showScene')}
              onclick={() => reopen(line)}
            >
              <Expand />
            </button>
          {/if}
        </li>
      {/if}
    {/each}
  </Feed>
</section>

<style>
  section {
    flex: 5 1 0;
  }
  h2 {
    font-size: 1.05rem;
  }
  li {
    --mark: 1.25em;
    display: flex;
    align-items: start;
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
</style>
