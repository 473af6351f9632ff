<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { preferences } from '../preferences.svelte.ts';
  import { text } from './text.ts';

  let { hint }: { hint: string | undefined } = $props();
  const shown = $derived(
    preferences.hints && hint && !preferences.hintsSeen.includes(hint) ? hint : undefined,
  );
  let previous: string | undefined;

  // Making the decision counts as having seen its hint.
  $effect(() => {
    if (previous && previous !== hint && !preferences.hintsSeen.includes(previous))
      preferences.hintsSeen.push(previous);
    previous = shown;
  });
</script>

{#if shown}
  <div class="card stack" role="note" aria-label={text.hint}>
    <p class="row"><Lightbulb /><span>{shown}</span></p>
    <div class="row">
      <button class="button small" onclick={() => preferences.hintsSeen.push(shown)}>{text.gotIt}</button>
      <button class="button small quiet" onclick={() => (preferences.hints = false)}>{text.noHints}</button>
    </div>
  </div>
{/if}

<style>
  .card {
    border-color: var(--accent);
    font-size: 0.875rem;
    animation: rise 0.3s;
  }
  p {
    align-items: start;
  }
  /* On a phone it floats, so that the board stays where it is. */
  @media (width < 800px) {
    .card {
      position: fixed;
      inset: auto 0.5rem 0;
      z-index: 6;
    }
  }
</style>
