<!-- The dragons that have been slain, with the latest on top, and those that are still to come. -->
<script lang="ts">
  import { Art, Card, Deck, Discard } from '@tableside/kit';
  import head from '@tableside/kit/art/dragon-head';
  import { DRAGONS } from '../rules/index.ts';
  import { looksOf } from './dragons.ts';
  import { dragonName } from './names.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: CaveTable } = $props();
  const { deck, dragons, kill } = $derived(table.view);
  const slain = $derived(DRAGONS.length - deck.dragons - dragons.filter(Boolean).length);
</script>

<div class="row">
  {#if kill}
    <Discard {table} cards={[kill.id]} count={slain} labelOf={dragonName} from=".middle">
      {#snippet face(id)}
        <Card tint="#d9a441"><span style:color={looksOf(id).colour}><Art outline={head} /></span></Card>
      {/snippet}
    </Discard>
  {/if}
  <Deck count={deck.dragons} label={t('deck', { count: deck.dragons })}>
    {#snippet back()}<Art outline={head} />{/snippet}
  </Deck>
</div>

<style>
  div {
    --card-height: calc(var(--target) - 0.125rem);
    --card-back: #7a2015;
    --card-face: #1d110c;
    gap: 0;
    margin-right: 0.2rem;
  }
  /* It has fallen. */
  span {
    font-size: 80cqmin;
    rotate: 180deg;
  }
</style>
