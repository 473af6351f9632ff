<!-- The viewer's cards. They say what they do where there is room, then only their names, and last they fold into a fan. -->
<script lang="ts">
  import { Art, Choice, Dialog, Hand, refuse } from '@tableside/kit';
  import { CARDS, cardTiming, type Card } from '../rules/index.ts';
  import { CARD_ART, CARD_COLOURS } from './art.ts';
  import CardFace from './CardFace.svelte';
  import { isPlayable, wasted } from './cards.ts';
  import type { Holding } from './holding.svelte.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  /** In ems: the least width of a card in each form, and the least height of the hand for the first two. */
  const ROOM = { explained: 16, tall: 6.2, wide: 8.5, height: 7 };

  let { table, holding, seat, hand }: { table: CaveTable; holding: Holding; seat: number; hand: Card[] } =
    $props();
  const held = $derived(CARDS.filter((card) => hand.includes(card)));
  let section = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let open = $state(false);
  const form = $derived.by(() => {
    const em = section ? parseFloat(getComputedStyle(section).fontSize) : 0;
    const forms = height >= ROOM.height * em ? (['explained', 'tall'] as const) : (['wide'] as const);
    return forms.find((each) => held.length * ROOM[each] * em <= width);
  });

  const copiesOf = (card: Card): number => hand.filter((other) => other === card).length;

  /** Any card can be picked up to read it. */
  function pick(card: Card): void {
    open = false;
    if (holding.card?.card === card) return holding.release();
    holding.held = { kind: 'card', card };
    const why = table.explain(cardTiming(table.view, seat, card)) ?? wasted(table, seat, card);
    if (why) refuse(why);
  }
</script>

{#snippet cards(shown: 'explained' | 'tall' | 'wide')}
  <Hand
    {table}
    cards={held}
    fill
    from=".middle"
    offer={(card) => ({
      label: t('card.copies', { card: t(`card.${card}`), count: copiesOf(card) }),
      held: holding.card?.card === card,
      title: t(`card.${card}.does`),
      why: table.scene && table.why({ type: 'card', card }),
      onchoose: () => pick(card),
    })}
  >
    {#snippet face(card)}
      <CardFace
        {card}
        count={copiesOf(card)}
        shape={shown === 'tall' ? 'tall' : 'wide'}
        explained={shown === 'explained'}
        dim={!isPlayable(table, seat, card)}
      />
    {/snippet}
  </Hand>
{/snippet}

<section
  class="cards"
  aria-label={t('hand')}
  bind:this={section}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if form}
    {@render cards(form)}
  {:else}
    {const playable = $derived(held.some((card) => isPlayable(table, seat, card)))}
    <Choice class={['fan piece', { playable }]} aria-haspopup="dialog" onchoose={() => (open = true)}>
      <span class="backs">
        {#each held as card (card)}<span style:background={CARD_COLOURS[card]}>
            <Art outline={CARD_ART[card]} />
          </span>{/each}
      </span>
      {t('fan', { count: hand.length })}
    </Choice>
  {/if}
</section>
{#if open}
  <Dialog title={t('hand')} wide onclose={() => (open = false)}>
    <div class="cards spread">{@render cards('explained')}</div>
  </Dialog>
{/if}

<style>
  section {
    display: flex;
    justify-content: center;
    gap: calc(var(--gap) / 2);
    min-width: 0;
    border-radius: 0.6rem;
    background: #1d110c;
    font-size: clamp(0.75rem, min(2.2cqh, 1.05cqw), 1rem);
  }
  .spread > :global(.fill) {
    display: grid;
    grid-auto-rows: 5.75rem;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    gap: 0.5rem;
    font-size: 0.875rem;
  }
  section :global(li) {
    max-width: 22em;
  }
  section > :global(.fan) {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    min-width: 0;
    border: 0.125rem dashed #6b5544;
    border-radius: 0.6rem;
    background: #1d110c;
    color: #cdbba8;
    line-height: 1.1;
    grid-template-columns: minmax(0, 1fr);
    font-weight: 800;
  }
  section > :global(.fan.playable) {
    border: 0.125rem solid #d9a441;
    color: #fff;
  }
  .backs {
    display: flex;
    max-width: 94%;
    padding-right: 0.5em;
    font-size: clamp(0.875rem, 3.4cqh, 2.5rem);
  }
  @media (--wide) {
    .backs {
      margin-bottom: 0.15em;
      font-size: 7cqh;
    }
  }
  .backs > span {
    margin-right: -0.5em;
    padding: 0.06em;
    border: 0.0625rem solid #fbf0d6;
    border-radius: 0.2em;
    color: #fff;
  }
</style>
