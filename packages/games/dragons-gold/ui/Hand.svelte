<script lang="ts">
  import { Art, Choice, refuse } from '@tableside/kit';
  import { CARDS, cardTiming, type Card } from '../rules/index.ts';
  import { CARD_ART } from './art.ts';
  import { isPlayable, wasted } from './cards.ts';
  import type { Holding } from './holding.svelte.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, holding, seat, hand }: { table: CaveTable; holding: Holding; seat: number; hand: Card[] } =
    $props();
  const held = $derived(CARDS.filter((card) => hand.includes(card)));

  /** Any card can be picked up to read it. */
  function pick(card: Card): void {
    if (holding.card?.card === card) return holding.release();
    holding.held = { kind: 'card', card };
    const why = table.explain(cardTiming(table.view, seat, card)) ?? wasted(table.view, seat, card);
    if (why) refuse(why);
  }
</script>

<section aria-label={t('hand')} class={{ many: held.length > 3 }}>
  {#each held as card (card)}
    {const count = $derived(hand.filter((other) => other === card).length)}
    <Choice
      class={['spell piece', { playable: isPlayable(table.view, seat, card) }]}
      aria-label={t('card.copies', { card: t(`card.${card}`), count })}
      aria-pressed={holding.card?.card === card}
      title={t(`card.${card}.does`)}
      why={table.scene && table.why({ type: 'card', card })}
      onchoose={() => pick(card)}
    >
      <span class="figure"><Art outline={CARD_ART[card]} /></span>
      <span class="name">{t(`card.${card}`)}</span>
      {#if count > 1}<b translate="no">{count}</b>{/if}
    </Choice>
  {:else}
    <p class="piece">{t('noCards')}</p>
  {/each}
</section>

<style>
  section {
    display: flex;
    justify-content: center;
    gap: calc(var(--gap) / 2);
    border-radius: 0.6rem;
    background: #1d110c;
  }
  section :global(.spell) {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.1rem 0.3rem;
    min-width: var(--target);
    max-width: 9rem;
    padding: 0 0.125rem;
    border: 0.125rem dashed #8d7aa3;
    border-radius: 0.6rem;
    background: #291c38;
    color: #cfc2de;
    animation: pop 0.4s;
  }
  section :global(.playable) {
    border: 0.125rem solid #e3c9ff;
    background: radial-gradient(#7a45c4, #47227d);
    color: #fff;
  }
  section :global([aria-pressed='true']) {
    box-shadow:
      0 0 0 0.1875rem var(--gold),
      0 0 1.2rem var(--gold);
  }
  .figure {
    font-size: clamp(1.5rem, 8cqh, 4.5rem);
  }
  .name {
    font-size: clamp(0.75rem, 2.2cqh, 1.1rem);
    font-weight: 800;
    line-height: 1;
  }
  b {
    position: absolute;
    top: 0;
    right: 0.15rem;
    font-size: 0.75rem;
  }
  .many .name {
    display: none;
  }
  .many .figure {
    font-size: clamp(1.5rem, 5.5cqh, 3rem);
  }
  p {
    display: grid;
    flex: 1;
    place-items: center;
    border: 0.125rem dashed #6b5544;
    border-radius: 0.6rem;
    background: #1d110c;
    color: #b9a28c;
    font-size: 0.875rem;
  }
  @media (--wide) {
    .many {
      flex-wrap: wrap;
      gap: 0.25rem;
    }
    .many :global(.spell) {
      flex-basis: 22%;
    }
  }
  @media (--compact) {
    section :global(.spell) {
      flex-direction: row;
    }
    .figure {
      font-size: 1.5rem;
    }
  }
</style>
