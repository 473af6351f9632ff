<!-- The stones in the pile or in one tray, to drag or tap, and the place to put others. -->
<script lang="ts">
  import type { Place } from '@tableside/rules/dragons-gold';
  import { tick } from 'svelte';
  import { sound } from '../../sound/player.ts';
  import { draggable } from '../../ui/drag.ts';
  import { land, leave, type Bargaining, type Grip } from './bargaining.svelte.ts';
  import Stone from './Stone.svelte';
  import { text } from './text.ts';

  let { bargaining, place, name }: { bargaining: Bargaining; place: Place; name: string } = $props();
  const tokens = $derived(bargaining.tokens.filter((token) => token.place === place));
  const { grip, takesPart } = $derived(bargaining);

  const gripOn = (id: number, reach: 'one' | 'all'): Grip | undefined => {
    const colour = tokens.find((token) => token.id === id)?.colour;
    return (
      colour && {
        id,
        colour,
        from: place,
        count: reach === 'one' ? 1 : tokens.filter((token) => token.colour === colour).length,
      }
    );
  };

  async function tap(id: number, reach: 'one' | 'all', { detail }: MouseEvent): Promise<void> {
    const taken = gripOn(id, reach);
    if (!taken) return;
    sound('select');
    bargaining.toggle(taken);
    await tick();
    if (detail === 0) document.querySelector<HTMLElement>('[data-put]')?.focus();
  }

  const drop = (id: number, reach: 'one' | 'all', target: string): void =>
    bargaining.put(target === 'pile' ? target : Number(target), gripOn(id, reach));

  /** Focus follows the stone, so that a keyboard player carries on from where it landed. */
  async function put(): Promise<void> {
    const id = grip?.id;
    bargaining.put(place);
    await tick();
    spread.querySelector<HTMLElement>(`[data-stone="${id}"]`)?.focus({ preventScroll: true });
  }
  let spread: HTMLElement;
</script>

<div class="spread" bind:this={spread}>
  {#each tokens as { id, colour }, index (id)}
    {const count = $derived(tokens.filter((token) => token.colour === colour).length)}
    {const gripped = $derived(grip?.from === place && grip.colour === colour)}
    <span class="row" in:land={{ key: id }} out:leave={{ key: id }}>
      {#if takesPart}
        <button
          data-stone={id}
          aria-label={text.stoneIn(colour, 1, name)}
          aria-pressed={gripped && (grip?.id === id || grip?.count !== 1)}
          onclick={(click) => tap(id, 'one', click)}
          {@attach draggable((target) => drop(id, 'one', target))}
        >
          <Stone {colour} />
        </button>
        {#if count > 1 && tokens[index + 1]?.colour !== colour}
          <button
            class="all"
            aria-label={text.stoneIn(colour, count, name)}
            aria-pressed={gripped && grip?.count !== 1}
            onclick={(click) => tap(id, 'all', click)}
            {@attach draggable((target) => drop(id, 'all', target))}
          >
            <span>{text.all}</span>
          </button>
        {/if}
      {:else}
        <span role="img" aria-label={text.stoneIn(colour, 1, name)}><Stone {colour} /></span>
      {/if}
    </span>
  {/each}
</div>
{#if grip && grip.from !== place}<button class="put" data-put aria-label={text.putIn(name)} onclick={put}>
    <span>{text.putHere}</span>
  </button>{/if}

<style>
  .spread {
    display: flex;
    flex: 1 0 auto;
    max-width: 100%;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
  }
  .row {
    gap: 0;
  }
  .spread button {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: 50%;
    cursor: grab;
    user-select: none;
  }
  .spread button[aria-pressed='true'] {
    background: #fff4;
    box-shadow: 0 0 0 0.125rem #fff;
  }
  .all {
    width: 1.7rem;
    height: 1.7rem;
    margin-right: 0.15rem;
  }
  .all span {
    padding: 0 0.25rem;
    border: 0.0625rem solid #fff6;
    border-radius: 1rem;
    background: #000;
    font-size: 0.72rem;
    font-weight: 900;
  }
  .put {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end;
    padding: 0.2rem;
    border: 0.125rem dashed var(--gold);
    border-radius: inherit;
  }
  .put:hover {
    background: #ffc94d22;
  }
  .put span {
    padding: 0 0.45rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--night);
    font-size: 0.72rem;
    font-weight: 900;
  }
  @media (width < 800px) {
    .spread button {
      min-width: 44px;
      min-height: 44px;
      margin: 0;
    }
  }
</style>
