<!-- Reloads the page when an edit has compiled, and says what is wrong when one has not. -->
<script lang="ts">
  import type { Draft } from '@tableside/protocol';
  import { onMount } from 'svelte';
  import { hearErrors } from './errors.ts';

  const ASK_EVERY_MS = 400;

  let { hasGame }: { hasGame: boolean } = $props();
  const own = document.querySelector<HTMLMetaElement>('meta[name=games]')?.content ?? '';
  let draft = $state.raw<Draft>();
  let stopped = $state(false);
  let thrown = $state.raw<string[]>([]);
  let dismissed = $state<string>();
  const faults = $derived(draft?.faults ?? []);

  export function add(error: string): void {
    if (!thrown.includes(error)) thrown = [...thrown, error];
  }

  async function ask(): Promise<void> {
    draft = await fetch('draft')
      .then((answer) => answer.json() as Promise<Draft>)
      .catch(() => undefined);
    stopped = !draft;
    if (draft?.digest && !own.includes(draft.digest)) location.reload();
    else setTimeout(ask, ASK_EVERY_MS);
  }

  onMount(() => hearErrors(add));
  onMount(() => void ask());
</script>

{#if stopped || (faults.length > 0 && faults.join() !== dismissed) || thrown.length > 0 || (draft && !hasGame)}
  <section class="panel stack" role="alert">
    {#if stopped}
      <h2>tableside dev has stopped, so edits are not followed</h2>
    {:else if faults.length > 0 && faults.join() !== dismissed}
      <h2>The game does not compile{hasGame ? '. This is how it was before' : ''}</h2>
      {#each faults as fault, index (index)}<p>{fault}</p>{/each}
      {#if hasGame}<button class="button small" onclick={() => ([dismissed, thrown] = [faults.join(), []])}>
          Dismiss
        </button>{/if}
    {:else}
      <h2>The game threw an error</h2>
      {#each thrown as error (error)}<p>{error}</p>{:else}<p>It is in ui/listing.ts.</p>{/each}
      <span class="row soft">
        <span class="grow">
          The browser's console has more. For an error in the rules, tableside check gives the line.
        </span>
        {#if hasGame}<button class="button small" onclick={() => (thrown = [])}>Dismiss</button>{/if}
      </span>
    {/if}
  </section>
{/if}

<style>
  section {
    position: fixed;
    inset: auto 1rem 1rem;
    z-index: 20;
    max-height: 45dvh;
    padding: 1rem;
    overflow: auto;
    border: 0.1875rem solid var(--bad);
  }
  button {
    align-self: end;
  }
  p {
    font-family: ui-monospace, monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
