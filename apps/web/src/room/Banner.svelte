<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import X from '@lucide/svelte/icons/x';
  import { text as common } from '../text.ts';
  import type { Session } from './session.svelte.ts';
  import { text } from './text.ts';

  let { session }: { session: Session } = $props();
  const trouble = $derived(
    session.problem?.message ?? (session.status === 'offline' ? text.offline : undefined),
  );
</script>

<div role="status">
  {#if trouble}
    <p class="row"><WifiOff />{trouble}</p>
  {:else if session.farewell}
    <p class="row">
      {session.farewell}
      <button
        class="button quiet icon small"
        aria-label={common.close}
        onclick={() => (session.farewell = '')}
      >
        <X />
      </button>
    </p>
  {/if}
</div>

<style>
  p {
    position: fixed;
    inset: 0.35rem 0 auto;
    z-index: 20;
    width: fit-content;
    max-width: 94vw;
    min-height: 2.25rem;
    margin: auto;
    padding: 0 0.9rem;
    border: 0.0625rem solid var(--gold);
    border-radius: 1.2rem;
    background: var(--glow);
    box-shadow: var(--lift);
    font-size: 0.9rem;
    font-weight: 700;
    animation: rise 0.3s;
  }
</style>
