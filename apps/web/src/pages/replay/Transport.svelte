<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { SCENE_MS } from '../../table/queue/queue.ts';
  import type { Eyes, ReplayTable } from './replay-table.svelte.ts';
  import { t } from '../../words/replay.ts';

  /** The rest between one move's end and the next. */
  const REST_MS = 700;

  let { table }: { table: ReplayTable } = $props();
  const { playing } = $derived(table);
  const position = $derived(t('step', { step: table.step, steps: table.steps }));

  $effect(() => {
    const { behind, scene, winners } = table.showing;
    if (winners) table.playing = false;
    if (!playing || behind) return undefined;
    const timer = setTimeout(() => table.forward(), scene ? SCENE_MS : REST_MS);
    return () => clearTimeout(timer);
  });

  function toggle(): void {
    if (table.winners) table.seek(0);
    table.playing = !playing;
  }
</script>

<div class="panel row">
  <button class="button icon" data-repeats aria-label={t('back')} onclick={() => table.seek(table.step - 1)}>
    <StepBack />
  </button>
  <button class="button primary icon" aria-label={playing ? t('pause') : t('play')} onclick={toggle}>
    {#if playing}<Pause />{:else}<Play />{/if}
  </button>
  <button class="button icon" data-repeats aria-label={t('forward')} onclick={() => table.forward()}>
    <StepForward />
  </button>
  <input
    class="grow"
    type="range"
    min="0"
    max={table.steps}
    aria-label={position}
    bind:value={() => table.step, (step: number) => table.seek(step)}
  />
  <span class="soft" aria-hidden="true">{position}</span>
  <select aria-label={t('viewAs')} bind:value={() => table.eyes, (eyes: Eyes) => table.watchAs(eyes)}>
    <option value="everything">{t('everything')}</option>
    <option value="spectator">{t('spectator')}</option>
    {#each table.players as { name }, seat (seat)}<option value={seat} translate="no">{name}</option>{/each}
  </select>
</div>

<style>
  div {
    gap: 0.25rem;
    padding: 0.125rem;
  }
  span {
    min-width: 8.5em;
    text-align: center;
  }
  input {
    outline-offset: -0.25rem;
  }
  select {
    width: 8.25rem;
    padding: 0 0.2rem;
  }
  @media (--tall) {
    div {
      gap: 0.125rem;
      padding: 0;
    }
    span {
      display: none;
    }
  }
</style>
