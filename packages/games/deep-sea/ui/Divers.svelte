<script lang="ts">
  import { Art, leadersOf, Plate, voiceOf } from '@tableside/kit';
  import chest from '@tableside/kit/art/chest';
  import ChevronDown from '@tableside/kit/icons/chevron-down';
  import Chip from './Chip.svelte';
  import { whereIs } from './describe.ts';
  import Holdings from './Holdings.svelte';
  import type { SeaTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: SeaTable } = $props();
  const { divers, turn, secrets, step } = $derived(table.view);
  const leaders = $derived(leadersOf(divers.map(({ score }) => score)));
  const columns = $derived(divers.length > 4 || divers.length === 3 ? 3 : 2);
  /** How many items a phone's plate has room for beside its depth and its count. */
  const roomFor = $derived(columns === 3 ? 1 : 3);
  let open = $state(false);
</script>

<ol aria-label={t('order')} class={{ crowded: divers.length > 4 }} style:--columns={columns}>
  {#each divers as diver, seat (seat)}
    <li>
      <Plate {table} {seat} active={turn === seat} score={diver.score} leading={leaders.includes(seat)}>
        <div class="holdings">
          <div
            class={['row chips carried', { lost: step === 'over', laden: diver.carried.length > roomFor }]}
          >
            <span class="tag">{whereIs(diver, step)}</span>
            {#each diver.carried as item, index (index)}<i>
                <Chip {item} value={secrets?.carried[seat]?.[index]} />
              </i>{/each}
          </div>
          <div class="row chips banked">
            <span class="row chest" role="img" aria-label={t('banked', { count: diver.banked.length })}>
              <Art outline={chest} /><b>{diver.banked.length}</b>
            </span>
            {#each diver.banked as { level, value }, index (index)}<i>
                <Chip item={[level]} {value} />
              </i>{/each}
          </div>
          <span class="row fold"><ChevronDown strokeWidth={3} /></span>
        </div>
        <button
          aria-label={t('showHoldings', { name: voiceOf(table).name(seat) })}
          onclick={() => (open = true)}
        ></button>
      </Plate>
    </li>
  {/each}
</ol>
{#if open}<Holdings {table} onclose={() => (open = false)} />{/if}

<style>
  ol {
    display: grid;
    grid-auto-rows: minmax(0, 9rem);
    grid-template-columns: repeat(var(--abreast, 1), minmax(0, 1fr));
    gap: calc(var(--gap) * 0.8);
  }
  li {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .chips {
    gap: 0;
    height: var(--chip);
  }
  .holdings {
    --chip: clamp(1.5rem, 6cqh, 2.75rem);
  }
  .crowded .holdings {
    --chip: clamp(1.1rem, 4.4cqh, 2.25rem);
  }
  .tag,
  .chest {
    flex: none;
    gap: 0.15em;
    margin-right: 0.2rem;
  }
  .chest {
    color: var(--soft);
    font-size: max(0.75rem, 0.85em);
  }
  /* They shrink when there are too many. */
  i {
    flex: 0 1 var(--chip);
    min-width: 0;
    font-style: normal;
    animation: pop 0.4s var(--spring);
  }
  i > :global(svg) {
    width: 100%;
  }
  button {
    position: absolute;
    inset: -0.125rem;
    border-radius: inherit;
  }
  .fold {
    display: none;
    color: var(--soft);
    font-size: 0.75rem;
  }
  .lost i {
    background: linear-gradient(135deg, transparent 46%, var(--bad) 0 54%, transparent 0);
  }
  .lost i > :global(svg) {
    opacity: 0.4;
  }
  @media (--small) {
    .crowded {
      gap: 0.1875rem;
    }
  }
  @media (--compact) {
    ol .holdings,
    .crowded .holdings {
      --chip: 1.125rem;
      display: flex;
      gap: 0.2rem;
    }
    ol {
      grid-auto-rows: minmax(0, 4rem);
      gap: 0.1875rem;
    }
    .carried {
      flex: 1;
      min-width: 0;
    }
    .banked i,
    .laden .tag,
    .laden + .banked {
      display: none;
    }
    .fold {
      display: flex;
      margin: 0 -0.15rem;
    }
    .tag,
    .chest {
      margin: 0;
    }
    .tag {
      padding: 0 0.15em;
      background: none;
    }
  }
  @media (--tall) {
    ol {
      grid-auto-rows: clamp(max(2.625rem, var(--target)), 8cqh, 4rem);
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    }
  }
</style>
