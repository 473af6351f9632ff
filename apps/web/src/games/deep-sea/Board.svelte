<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Prompt from '../../ui/Prompt.svelte';
  import Beats from './Beats.svelte';
  import Choices from './Choices.svelte';
  import Divers from './Divers.svelte';
  import RoundEnd from './RoundEnd.svelte';
  import { sceneOf } from './scene.ts';
  import Sea from './Sea.svelte';
  import { Stage } from './stage.svelte.ts';
  import type { SeaTable } from './table.ts';

  let { table }: { table: SeaTable } = $props();
  const { view, seat } = $derived(table);
  const stage = new Stage();
  const scene = $derived(stage.scene ?? sceneOf(view));

  let before = untrack(() => view);
  /** The round whose end is on show. It stays until it is put away or play needs the space. */
  let ended = $state<number>();
  const summary = $derived(
    ended === scene.ended && view.step !== 'over' ? view.rounds[scene.ended - 1] : undefined,
  );

  $effect(() => void (before = view));
  onMount(() => () => stage.stop());
  onMount(() =>
    table.onCues((cues) => {
      stage.perform(before, cues, view);
      before = view;
      for (const cue of cues) {
        if (cue.type === 'round-end') ended = cue.round;
        else if (seat === null ? cue.type === 'take' : cue.seat === seat) ended = undefined;
      }
    }),
  );
</script>

<div class="deep-sea">
  <Prompt {table}>
    {#if seat !== null && view.turn === seat}<Choices {table} {seat} />{/if}
  </Prompt>
  <Beats {scene} />
  <div class="water">
    <Sea {scene} />
    {#if summary}
      <div><RoundEnd {table} round={scene.ended} {summary} onclose={() => (ended = undefined)} /></div>
    {:else}
      <Divers {table} {scene} />
    {/if}
  </div>
</div>

<style>
  .deep-sea {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  .water {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 16rem;
    gap: 0.5rem;
    min-height: 0;
  }
  @media (width < 800px) {
    .water {
      grid-template: auto / minmax(0, 1fr);
    }
    .deep-sea > :global(:first-child) {
      min-height: 5.9rem;
    }
  }
</style>
