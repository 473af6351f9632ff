<!-- The rivals' strips, large enough to press, each with the dots that bear on it. -->
<script lang="ts">
  import { Dialog, PlayerName, translator, voiceOf } from '@tableside/kit';
  import { about, cluesOf, SEATS } from '../../rules/index.ts';
  import { pencil as words } from '../../words/en.json';
  import { meaning } from '../describe.ts';
  import Dot from '../Dot.svelte';
  import type { DotsTable } from '../table.ts';
  import { t as board } from '../text.ts';
  import { cellsOf, isUnsettled, type Cell } from './cells.ts';
  import type { Pencil } from './pencil.ts';
  import Sign from './Sign.svelte';

  const t = translator(about, 'pencil', words);

  let { table, pencil, onclose }: { table: DotsTable; pencil: Pencil; onclose: () => void } = $props();
  const { view, seat } = $derived(table);
  const voice = $derived(voiceOf(table));

  function stateOf({ mark, pencil: is }: Cell): string {
    if (is !== undefined) return board(is ? 'mark.theirs' : 'mark.notTheirs');
    return mark === 'open' ? t('open') : board(`mark.${mark}`);
  }
</script>

<Dialog title={board('pencil')} wide {onclose}>
  <p class="soft">{t('how')}</p>
  {#each SEATS.filter((each) => each !== seat) as rival (rival)}
    <section aria-label={voice.name(rival)}>
      <div class="row">
        <PlayerName {table} seat={rival} />
        <Dot green={view.grid[seat ?? 0]?.[rival] ?? false} />
        <span class="sr-only">{meaning(view, voice, seat ?? 0, rival)}</span>
      </div>
      <div class="numbers">
        {#each cellsOf(cluesOf(view, rival), pencil.of(rival)) as cell (cell.number)}
          <button
            class={{ held: view.numbers?.includes(cell.number) }}
            aria-label={t('cell', { number: cell.number, state: stateOf(cell) })}
            disabled={!isUnsettled(cell.mark)}
            data-repeats
            onclick={() => pencil.turn(rival, cell.number)}
          >
            <Sign {...cell} joins={false} />
          </button>
        {/each}
      </div>
    </section>
  {/each}
</Dialog>

<style>
  section {
    --dot: 1.5rem;
  }
  .numbers {
    --sign: 2rem;
    --sign-height: 1.9rem;
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    margin-top: 0.2rem;
    border-radius: 0.7rem;
    background: var(--sunk);
  }
  button {
    display: grid;
    place-items: center;
    height: var(--target);
  }
  .held > :global(*) {
    text-decoration: underline 0.15em;
    text-underline-offset: 0.1em;
  }
  @media (width < 32rem) {
    .numbers {
      grid-template-columns: repeat(7, minmax(0, 1fr));
    }
  }
</style>
