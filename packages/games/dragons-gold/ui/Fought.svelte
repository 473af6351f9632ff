<!-- The adventurers that one negotiator had at the dragon. Fair shares go by their strength, and a thief will rob. -->
<script lang="ts">
  import { Art, voiceOf } from '@tableside/kit';
  import { strengthOf } from '../rules/index.ts';
  import { ADVENTURER_ART } from './art.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, seat }: { table: CaveTable; seat: number } = $props();
  const attackers = $derived(table.view.kill?.attackers.filter((attacker) => attacker.seat === seat) ?? []);
</script>

<div class="row piece">
  {#each attackers as attacker (attacker.adventurer)}
    {const { adventurer } = $derived(attacker)}
    {const strength = $derived(strengthOf(attacker))}
    <span
      class="row"
      role="img"
      aria-label={t('attacker', { name: voiceOf(table).name(seat), adventurer, strength })}
    >
      <Art outline={ADVENTURER_ART[adventurer]} /><b translate="no">{strength}</b>
    </span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    right: 0;
    bottom: 0;
    gap: 0.3em;
    padding: 0 0.5em 0 0.3em;
    border-radius: 0.5em 0 var(--round) 0;
    background: var(--seat);
    color: var(--night);
    font-size: clamp(0.75rem, 4.5cqh, 1.25rem);
    line-height: 1.15;
    pointer-events: none;
  }
  span {
    gap: 0.05em;
  }
</style>
