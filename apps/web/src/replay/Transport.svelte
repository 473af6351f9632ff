<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { ReplayTable } from './replay-table.svelte.ts';
  import { text } from './text.ts';

  const STEP_MS = 1100;

  let { table }: { table: ReplayTable } = $props();
  let playing = $state(false);

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (table.winners ? (playing = false) : table.forward()), STEP_MS);
    return () => clearInterval(timer);
  });

  function toggle(): void {
    if (table.winners) table.seek(0);
    playing = !playing;
  }
</script>

<section class="card stack">
  <div class="row">
    <button class="button icon" aria-label={text.back} onclick={() => table.seek(table.step - 1)}>
      <StepBack />
    </button>
    <button class="button primary play" onclick={toggle}>
      {#if playing}<Pause />{text.pause}{:else}<Play />{text.play}{/if}
    </button>
    <button class="button icon" aria-label={text.forward} onclick={() => table.forward()}>
      <StepForward />
    </button>
  </div>
  <label class="soft">
    {text.step(table.step, table.steps)}
    <input
      type="range"
      min="0"
      max={table.steps}
      bind:value={() => table.step, (step: number) => table.seek(step)}
    />
  </label>
  <select
    aria-label={text.viewAs}
    bind:value={() => table.viewer, (viewer: ReplayTable['viewer']) => table.watchAs(viewer)}
  >
    <option value="everything">{text.everything}</option>
    <option value="spectator">{text.spectator}</option>
    {#each table.players as { name }, seat (seat)}<option value={seat}>{name}</option>{/each}
  </select>
</section>

<style>
  .play {
    flex: 1;
  }
  input {
    display: block;
    width: 100%;
    margin: 0;
  }
</style>
