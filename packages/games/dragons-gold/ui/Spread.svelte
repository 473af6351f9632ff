<!-- The pile or one tray: its stones to press or drag, and the place to put others. -->
<script lang="ts" module>
  import { Choice, draggable, DropZone, motionMs, voiceOf } from '@tableside/kit';
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import { crossfade } from 'svelte/transition';
  import type { Place } from '../rules/index.ts';
  import type { Aim } from './aims.ts';
  import type { Holding } from './holding.svelte.ts';
  import { colourName } from './names.ts';
  import Stone from './Stone.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';
  import type { Token } from './tokens.ts';

  const [leave, land] = crossfade({ duration: () => motionMs(320) });
</script>

<script lang="ts">
  interface Props {
    table: CaveTable;
    holding: Holding;
    place: Place;
    class: ClassValue;
    children: Snippet;
  }
  let { table, holding, place, class: classes, children }: Props = $props();
  const tokens = $derived(holding.tokens.filter((token) => token.place === place));
  const takesPart = $derived(table.view.negotiation?.seats.includes(table.seat ?? -1));
  const where = $derived(place === 'pile' ? 'Pile' : 'Tray');
  const name = $derived(place === 'pile' ? '' : voiceOf(table).name(place));

  const offer = $derived.by((): Aim | undefined => {
    const token = holding.stone?.token;
    if (!token || token.place === place) return undefined;
    return {
      label: t(`putIn${where}`, { name }),
      move: { type: 'shift', colour: token.colour, from: token.place, to: place, count: holding.grip.length },
      onchoose: () => holding.putDown(),
    };
  });

  const pointedAt = $derived.by(() => {
    const move = table.suggested;
    if (move?.type !== 'shift' || move.from !== place || holding.stone) return undefined;
    return tokens.find(({ colour }) => colour === move.colour);
  });
  const isHeld = (id: number): boolean => holding.grip.some((token) => token.id === id);
  const whyStays = ({ colour }: Token): string | undefined =>
    table.why({ type: 'shift', colour, from: place, to: place === 'pile' ? (table.seat ?? 0) : 'pile' });

  function lift(token: Token): void {
    if (!isHeld(token.id)) holding.press(token);
  }
</script>

<DropZone {table} {offer} class={classes} aria-label={place === 'pile' ? t('pile') : t('tray', { name })}>
  {@render children()}
  <div class="stones">
    {#each tokens as token (token.id)}
      {const label = $derived(t(`stoneIn${where}`, { colour: colourName(token.colour), name }))}
      <span in:land={{ key: token.id }} out:leave={{ key: token.id }}>
        {#if takesPart && !offer}
          <Choice
            class="stone"
            data-stone
            data-repeats
            data-suggested={token === pointedAt ? '' : undefined}
            aria-label={label}
            aria-pressed={isHeld(token.id)}
            why={whyStays(token)}
            onchoose={() => holding.press(token)}
            {@attach draggable({ lift: () => lift(token), miss: () => holding.release() })}
          >
            <Stone colour={token.colour} />
          </Choice>
        {:else}
          <span role="img" aria-label={label}><Stone colour={token.colour} /></span>
        {/if}
      </span>
    {/each}
  </div>
</DropZone>

<style>
  .stones {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    place-content: center;
  }
  .stones:empty {
    display: none;
  }
  span,
  .stones :global(.stone) {
    position: relative;
    display: block;
    border-radius: 50%;
  }
  .stones :global(.stone) {
    border-radius: 25%;
    cursor: grab;
  }
  .stones :global(svg) {
    padding: calc(var(--stone) * 0.06);
  }
  .stones :global([aria-pressed='true']) {
    background: #ffc94d55;
    box-shadow: 0 0 0 0.1875rem var(--gold);
  }
  @media (forced-colors: active) {
    .stones :global(.stone) {
      forced-color-adjust: none;
    }
  }
</style>
