<!-- The adventurers who stand at a dragon. The newest is seen to come from its owner. -->
<script lang="ts">
  import { Art, Choice, seatColour, SeatMark, travelsFrom, voiceOf } from '@tableside/kit';
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { strengthOf, type Attacker } from '../rules/index.ts';
  import { ADVENTURER_ART } from './art.ts';
  import type { Holding } from './holding.svelte.ts';
  import { MARCH_MS } from './perform.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, holding, attackers }: { table: CaveTable; holding: Holding; attackers: Attacker[] } = $props();
  const recalling = $derived(holding.card?.card === 'recall' && table.prompt.mine);
  const own = $derived(attackers.filter(({ seat }) => seat === table.seat));
  /** With Recall in hand the viewer's own grow large enough to press. In a crowd, the others make way. */
  const shown = $derived(recalling && own.length > 0 && attackers.length > 4 ? own : attackers);

  const arrive: Attachment<HTMLElement> = (standee) =>
    untrack(() => {
      const { acting } = table;
      if (acting?.type !== 'place' || standee.dataset.standee !== `${acting.seat} ${acting.adventurer}`)
        return;
      const home =
        acting.seat === table.seat
          ? `[data-adventurer="${acting.adventurer}"]`
          : `[data-player="${acting.seat}"]`;
      travelsFrom(home, MARCH_MS)(standee);
    });
</script>

<ul class={{ recalling }} style:--count={Math.max(4.5, attackers.length)}>
  {#each shown as attacker (`${attacker.seat} ${attacker.adventurer}`)}
    {const { seat, adventurer } = $derived(attacker)}
    {const strength = $derived(strengthOf(attacker))}
    {const label = $derived(t('attacker', { name: voiceOf(table).name(seat), adventurer, strength }))}
    <li
      class={{ own: seat === table.seat }}
      style:background={seatColour(seat)}
      title={label}
      aria-label={label}
      data-standee="{seat} {adventurer}"
      {@attach arrive}
    >
      <Art outline={ADVENTURER_ART[adventurer]} /><span class="row" translate="no">
        <SeatMark {seat} /><b>{strength}</b>
      </span>
      {#if recalling && seat === table.seat}
        <Choice
          class=""
          aria-label={t('card.bringHome', { adventurer })}
          {table}
          move={{ type: 'card', card: 'recall', adventurer }}
          onchoose={() => holding.release()}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    justify-content: end;
    gap: 0.125rem;
    font-size: min(78cqw / var(--count), 13cqh);
  }
  li {
    display: grid;
    justify-items: center;
    padding: 0.12em 0.06em 0;
    border: 0.0625rem solid var(--night);
    border-radius: 0.55em 0.55em 0.15em 0.15em;
    box-shadow: 0 0.1em 0.2em #000;
    color: var(--night);
  }
  .recalling {
    gap: 0;
  }
  .recalling .own {
    position: relative;
    min-width: var(--target);
    min-height: var(--target);
  }
  li > :global(button) {
    position: absolute;
    inset: -0.0625rem;
    border: 0.1875rem dashed #fff;
    border-radius: inherit;
  }
  span {
    --mark: 1.15em;
    gap: 0;
    font-size: max(0.75rem, 0.42em);
    line-height: 1.1;
  }
</style>
