<!-- The root of every board: the prompt in its place for this window, and all the rest of the room for the game. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import Choice from '../choices/Choice.svelte';
  import type { Table } from '../contract.ts';
  import { walkChoices } from '../input/arrows.ts';
  import { t } from '../words/text.ts';
  import Countdown from './Countdown.svelte';
  import Prompt from './Prompt.svelte';
  import { clearRefusal, toast } from './toast.svelte.ts';

  interface Props {
    table: Pick<
      Table,
      | 'prompt'
      | 'clock'
      | 'pending'
      | 'scene'
      | 'sceneWaits'
      | 'handsOff'
      | 'over'
      | 'winners'
      | 'carryOn'
      | 'shared'
    >;
    /** Said in place of the table's prompt, while the viewer is in the middle of something. */
    says?: string;
    choices?: Snippet;
    children: Snippet;
  }
  let { table, says, choices, children }: Props = $props();
  let ground: HTMLElement;
  // A press that was refused because a move was on its way needs no explaining once that has arrived.
  $effect(() => {
    if (table.pending.length === 0 && toast.message === t('sending')) clearRefusal();
  });
  const curtain = $derived(table.shared?.curtain);
  const afterScene = $derived.by(() => {
    if (table.over) return t('resultsNext');
    return table.sceneWaits ? t('afterScene', { mine: table.prompt.mine && !table.shared }) : t('goesOn');
  });
</script>

<svelte:window onkeydown={(press) => walkChoices(ground, press)} />

<div class="docked">
  <Prompt
    says={table.scene && !table.winners ? afterScene : (says ?? table.prompt.says)}
    mine={table.prompt.mine}
    draped={!!curtain}
  >
    {#snippet before()}
      {#if table.clock}<Countdown clock={table.clock} />{/if}
      {#if table.pending.length > 0}<span class="tag sending">{t('sending')}</span>{/if}
    {/snippet}
    {#if table.scene}
      {#if table.sceneWaits || !table.handsOff}<Choice
          class="button primary"
          onchoose={() => table.carryOn()}
        >
          {t('carryOn')}
        </Choice>{/if}
    {:else if table.winners}
      <Choice class="button primary" onchoose={() => table.carryOn()}><Trophy />{t('results')}</Choice>
    {:else if curtain}
      {#key curtain.label}
        <Choice class="button lift" onchoose={curtain.lift}>
          <span class="clip">{curtain.label}</span>
        </Choice>{/key}
    {:else}
      {@render choices?.()}
    {/if}
  </Prompt>
  <div class="ground" bind:this={ground}>{@render children()}</div>
</div>

<style>
  .ground {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: size;
  }
  /* A light ring inside a dark one shows on any part of a board. */
  .ground :global([data-choice]:focus-visible) {
    z-index: 2;
    outline: 0.1875rem solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 0.375rem var(--night);
  }
  /* It waits a moment, since most answers come before it could be read. */
  .sending {
    position: absolute;
    top: -0.6rem;
    left: 0.75rem;
    pointer-events: none;
    animation: rise 0.2s 0.25s backwards;
  }
</style>
