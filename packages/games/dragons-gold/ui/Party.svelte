<script lang="ts">
  import { Art, at, Choice, draggable, seatColour } from '@tableside/kit';
  import { ADVENTURERS, STRENGTH, type Adventurer } from '../rules/index.ts';
  import { ADVENTURER_ART } from './art.ts';
  import type { Holding } from './holding.svelte.ts';
  import { adventurerName } from './names.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, holding, seat }: { table: CaveTable; holding: Holding; seat: number } = $props();
  const { adventurers } = $derived(at(table.view.players, seat));

  /** An adventurer can be picked up if there is a dragon that it may be sent to. */
  function whyStays(adventurer: Adventurer): string | undefined {
    const reasons = table.view.dragons.flatMap((each, dragon) =>
      each ? [table.why({ type: 'place', adventurer, dragon })] : [],
    );
    return reasons.every(Boolean) ? reasons[0] : undefined;
  }
  const pick = (adventurer: Adventurer): void => void (holding.held = { kind: 'adventurer', adventurer });
  /** It stays lifted until the server has answered. */
  const sent = $derived(table.pending.find((move) => move.type === 'place')?.adventurer);
  /** Once it is in hand, the ring moves on to its dragon. */
  const suggested = $derived(table.suggested?.type === 'place' ? table.suggested.adventurer : undefined);
</script>

<div role="group" aria-label={t('adventurers')} style:--seat={seatColour(seat)}>
  {#each ADVENTURERS as kind (kind)}
    {const readiness = $derived(adventurers[kind])}
    <Choice
      class="adventurer piece {readiness}"
      data-adventurer={kind}
      aria-label={t('readiness', { adventurer: adventurerName(kind), readiness })}
      data-suggested={kind === suggested && holding.adventurer !== kind ? '' : undefined}
      aria-pressed={holding.adventurer === kind || sent === kind}
      why={whyStays(kind)}
      onchoose={() => pick(kind)}
      {@attach draggable({ lift: () => pick(kind), miss: () => holding.release() })}
    >
      <b class="display" translate="no">
        {STRENGTH[kind] + (readiness === 'active' && table.prompt.mine ? table.view.bonus : 0)}
      </b>
      <span class="figure"><Art outline={ADVENTURER_ART[kind]} /></span>
      <span class="name">{adventurerName(kind)}</span>
    </Choice>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
    gap: calc(var(--gap) / 2);
    container-type: size;
  }
  div :global(.adventurer) {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    border: 0.125rem solid var(--night);
    border-radius: 0.6rem;
    background: linear-gradient(#fff5, #fff0 60%), var(--seat);
    box-shadow: var(--lift);
    color: var(--night);
    line-height: 1.1;
  }
  div :global([aria-disabled='false']) {
    border-color: #fff;
    cursor: grab;
  }
  div :global([aria-pressed='true']) {
    box-shadow:
      0 0 0 0.1875rem var(--gold),
      0 0 1.2rem var(--gold);
    transform: translateY(-0.2rem);
  }
  div :global(.resting) {
    background: #4a413a;
    color: #e6ddd1;
  }
  div :global(.away) {
    border: 0.125rem dashed #b9a28c;
    background: #1d110c;
    color: #cdbba8;
  }
  :global(.resting) .figure {
    rotate: 90deg;
  }
  :global(.away) .figure {
    opacity: 0.25;
  }
  b {
    position: absolute;
    top: 0;
    left: 0.15em;
    font-size: clamp(0.875rem, 20cqh, 1.75rem);
  }
  .figure {
    margin: 0.2em 0 0.05em 0.12em;
    font-size: min(15cqw, 52cqh);
    transition: rotate 0.3s;
  }
  .name {
    font-size: clamp(0.75rem, 3.8cqw, 1.1rem);
    font-weight: 800;
    letter-spacing: -0.02em;
    text-transform: capitalize;
  }
  @container (height < 4.5rem) {
    .name {
      font-size: 0.75rem;
      line-height: 1;
    }
    .figure {
      margin: 0;
      font-size: calc(100cqh - 1.15rem);
    }
  }
</style>
