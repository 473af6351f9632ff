<!-- The four sets, each number in its own column, so that it is plain who covers whom. Its parent is a size container. -->
<script lang="ts">
  import { listed, PlayerName, voiceOf } from '@tableside/kit';
  import { addedOf, DEALT, dealtOf, NUMBERS } from '../rules/index.ts';
  import type { DotsTable } from './table.ts';
  import { t } from './text.ts';

  let { table, sets, winner }: { table: DotsTable; sets: number[][]; winner?: number } = $props();
</script>

<ul>
  {#each sets as set, seat (seat)}
    {const values = $derived({
      dealt: listed(dealtOf(set)),
      added: listed(addedOf(set)),
      count: set.length - DEALT,
    })}
    <li class={{ won: seat === winner }}>
      <PlayerName {table} {seat} />
      <span
        class="numbers"
        role="img"
        aria-label={t('set', { name: voiceOf(table).name(seat), ...values })}
        translate="no"
      >
        {#each NUMBERS as number (number)}
          {const index = $derived(set.indexOf(number))}
          <b
            class={['piece', { dealt: index >= 0 && index < DEALT, added: index >= DEALT }]}
            style:animation-delay="{number * 18}ms"
          >
            {index < 0 ? '' : number}
          </b>
        {/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template: repeat(4, minmax(0, 1fr)) / minmax(0, 1fr);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.2rem;
    padding: 0 0.3rem;
    border-radius: 0.6rem;
  }
  .won {
    background: var(--glow);
  }
  .numbers {
    --size: min(8.6cqw, 8cqh);
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    justify-items: center;
    gap: 0.125rem;
  }
  b {
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: radial-gradient(var(--line) 15%, transparent 20%);
    font-size: max(0.75rem, var(--size) * 0.55);
    line-height: 1;
  }
  .dealt {
    border-radius: 20%;
    background: var(--gold);
    box-shadow: inset 0 0 0 0.0625rem var(--night);
    color: var(--night);
  }
  .added {
    background: var(--accent);
    color: var(--on-accent);
  }
  .dealt,
  .added {
    animation: pop 0.35s var(--spring) backwards;
  }
  @container (height < 19rem) {
    li {
      grid-template-columns: 27% minmax(0, 1fr);
      align-items: center;
      font-size: 0.8125rem;
    }
    .numbers {
      --size: min(6.6cqw, 11.5cqh);
      gap: 0.0625rem;
    }
  }
  @container (width > 40rem) {
    .numbers {
      --size: min(3.4cqw, 21cqh);
      grid-template-columns: repeat(20, minmax(0, 1fr));
    }
  }
  @container (width > 40rem) and (height >= 19rem) {
    .numbers {
      --size: 4.6cqw;
    }
  }
</style>
