<script lang="ts">
  import Cost from '@lucide/svelte/icons/trending-down';
  import Gain from '@lucide/svelte/icons/trending-up';
  import { Dialog, PlayerName, type Remark, type TablePlayer } from '@tableside/kit';
  import type { Seat } from '@tableside/rules';
  import { t } from '../../words/coach.ts';
  import type { Reviews } from './reviews.ts';

  interface Props {
    reviews: Reviews;
    players: TablePlayer[];
    seat: Seat;
    /** Given the chosen remark, and those that follow it. */
    onshow: (remarks: Remark[]) => void;
    onretry: (mistake: Remark) => void;
    onclose: () => void;
  }
  let { reviews, players, seat = $bindable(), onshow, onretry, onclose }: Props = $props();
</script>

<Dialog title={t('reviewOf')} wide {onclose}>
  <div class="seats" role="group" aria-label={t('seat')}>
    {#each players.keys() as each (each)}
      <button class="button small" aria-pressed={each === seat} onclick={() => (seat = each)}>
        <PlayerName table={{ players, seat: null }} seat={each} />
      </button>
    {/each}
  </div>
  <div class="stack review" aria-live="polite">
    {#await reviews(seat)}
      <p class="soft">{t('thinking')}</p>
    {:then { choices, luck, remarks }}
      <div class="parts">
        <section>
          <h3>{t('choices')}</h3>
          <p>{choices}</p>
        </section>
        <section>
          <h3>{t('luck')}</h3>
          {#each luck as sentence (sentence)}<p>{sentence}</p>{/each}
        </section>
      </div>
      {#if remarks.length > 0}<h3>{t('most')}</h3>{/if}
      <ol class="stack">
        {#each remarks as remark, index (remark.step)}
          {const { step, heading, says, good } = $derived(remark)}
          <li class={['row', { good }]}>
            {#if good}<Gain />{:else}<Cost />{/if}
            <p class="grow" id="remark-{step}"><b>{heading}</b>{says}</p>
            <div class="row ways">
              <button
                class="button small"
                aria-describedby="remark-{step}"
                onclick={() => onshow(remarks.slice(index))}
              >
                {t('show')}
              </button>
              {#if !good}
                <button class="button small" aria-describedby="remark-{step}" onclick={() => onretry(remark)}>
                  {t('retry')}
                </button>
              {/if}
            </div>
          </li>
        {/each}
      </ol>
      <p class="soft">{t('how')}</p>
    {:catch}
      <p class="error">{t('failed')}</p>
    {/await}
  </div>
</Dialog>

<style>
  .seats,
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: 0.4rem;
  }
  .parts {
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
  }
  /* The seats' buttons stay where they are, whatever the length of the review. */
  .review {
    min-height: min(26rem, 100dvh);
  }
  section {
    padding: 0.6rem 0.8rem;
    border-radius: 0.7rem;
    background: var(--sunk);
  }
  li {
    --tone: var(--bad);
  }
  .ways {
    flex: none;
    gap: 0.25rem;
  }
  @media (--tall) {
    .ways {
      flex-direction: column;
      align-items: stretch;
    }
  }
  .good {
    --tone: var(--good);
  }
  li > :global(svg),
  li b {
    display: block;
    color: var(--tone);
  }
</style>
