<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { fairSplit, placements, type Adventurer } from '@tableside/rules/dragons-gold';
  import Choice from '../../ui/Choice.svelte';
  import Prompt from '../../ui/Prompt.svelte';
  import { isUrgent } from '../../ui/time.ts';
  import AgreeButton from './AgreeButton.svelte';
  import Flash from './Flash.svelte';
  import Hand from './Hand.svelte';
  import Hoard from './Hoard.svelte';
  import Lairs from './Lairs.svelte';
  import Market from './Market.svelte';
  import Negotiating from './Negotiating.svelte';
  import Party from './Party.svelte';
  import Players from './Players.svelte';
  import Scores from './Scores.svelte';
  import { making, type CaveTable } from './table.ts';
  import { text } from './text.ts';
  import Theft from './Theft.svelte';

  let { table }: { table: CaveTable } = $props();
  const { view, seat } = $derived(table);
  const { negotiation, kill, market, theft, scores, deck } = $derived(view);
  let picked = $state<Adventurer>();
  /** The adventurer that a tap on a dragon sends: the one picked, or else the strongest who can go. */
  const chosen = $derived.by(() => {
    const ready =
      seat === null || table.blocked ? [] : placements(view, seat).map(({ adventurer }) => adventurer);
    return ready.find((adventurer) => adventurer === picked) ?? ready[0];
  });
  const supply = $derived([
    text.bag(view.bag),
    text.deck(deck.dragons),
    deck.marketIn !== null && text.marketIn(deck.marketIn),
    view.lost > 0 && text.lost(view.lost),
  ]);
</script>

<div class="dragons-gold">
  <Prompt {table}>
    {#if seat !== null && kill && negotiation?.seats.includes(seat)}
      <Choice {...making(table, { type: 'propose', shares: fairSplit(negotiation, kill) })}>
        <Scale />{text.fair}
      </Choice>
      <AgreeButton {table} {seat} {negotiation} />
    {:else if seat !== null && market && !market.passed.includes(seat)}
      <Choice {...making(table, { type: 'pass' })}>{text.done}</Choice>
    {:else if theft && !theft.seen && view.turn === seat}
      <Choice {...making(table, { type: 'pass' })}>{text.spare}</Choice>
    {:else}
      <span class="soft supply">{supply.filter(Boolean).join(' · ')}</span>
    {/if}
  </Prompt>
  <div
    class={[
      'cave dark',
      { urgent: table.clock?.kind === 'game' && isUrgent(table.clock), busy: view.step !== 'place' },
    ]}
  >
    {#if scores}
      <Scores {table} {scores} />
    {:else}
      <div class="players"><Players {table} /></div>
      <Lairs {table} {chosen} />
      {#if negotiation}
        {#key kill?.id}<Negotiating {table} {negotiation} />{/key}
      {:else if theft}
        <Theft {table} {theft} />
      {:else if market}
        <Market {table} {market} />
      {/if}
      {#if seat !== null && view.hoard && view.hand}
        <div class={['own', { plain: !view.options.cards }]}>
          <div class="party">
            <Party {table} {seat} {chosen} onchoose={(adventurer) => (picked = adventurer)} />
          </div>
          <Hoard hoard={view.hoard} players={view.players.length} />
          {#if view.options.cards}<Hand {table} {seat} hand={view.hand} />{/if}
        </div>
      {/if}
    {/if}
    {#if !scores}<Flash {table} />{/if}
  </div>
</div>

<style>
  .dragons-gold,
  .cave {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  .supply {
    max-width: 11.5rem;
    font-size: 0.75rem;
    text-align: right;
  }
  .cave {
    --card: #33251d;
    --line: #5c4636;
    --sunk: #20150f;
    --soft: #cdbba8;
    --accent: #ffc94d;
    --on-accent: #241505;
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.6rem;
    border-radius: var(--round);
    background:
      radial-gradient(45% 55% at 0 38%, #f08a2466, transparent),
      radial-gradient(45% 55% at 100% 38%, #f08a2466, transparent),
      radial-gradient(70% 40% at 50% 100%, #a8480f55, transparent), linear-gradient(#1d110c, #33190f);
    box-shadow: var(--lift);
  }
  .urgent::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 0 0 0.2rem #ff4a38,
      inset 0 0 3rem #ff4a38;
    pointer-events: none;
    animation: alarm 1s infinite;
  }
  @keyframes alarm {
    50% {
      opacity: 0.35;
    }
  }
  .own {
    display: grid;
    flex: none;
    grid-template: 6.4rem / auto minmax(0, 1fr) 12.5rem;
    gap: 0.4rem;
  }
  .plain {
    grid-template-columns: auto minmax(0, 1fr);
  }
  .party {
    display: grid;
  }
  @media (width < 800px) {
    .supply {
      max-width: none;
    }
    .cave {
      padding: 0.45rem;
    }
    .own {
      display: contents;
    }
    .players {
      order: 1;
    }
    .party {
      order: -1;
    }
    .busy .party {
      order: 0;
    }
  }
</style>
