<!-- The first three places. It is sized in em, so that the wall can show it large. -->
<script lang="ts">
  import { Art } from '@tableside/kit';
  import cup from '@tableside/kit/art/laurels-trophy';
  import { rankEntrants, type Tournament } from '@tableside/protocol';
  import { t } from '../../words/tournament.ts';

  /** Of those who share a place: beside other places, and when so many came first that there are no others. */
  const NAMES_SHOWN = { beside: 6, alone: 24 };
  const METALS = ['gold', 'silver', 'bronze'];

  let { tournament }: { tournament: Tournament } = $props();
  const standings = $derived(rankEntrants(tournament).filter(({ points }) => points > 0));
  const steps = $derived([1, 2, 3].map((place) => standings.filter(({ rank }) => rank === place)));
  const isAlone = $derived((steps[0]?.length ?? 0) >= METALS.length);
  const most = $derived(NAMES_SHOWN[isAlone ? 'alone' : 'beside']);
</script>

{#if standings.length > 0}
  <ol class={['panel', { alone: isAlone }]} aria-label={t('podium')}>
    {#each steps as sharing, index (index)}
      {#if sharing[0]}
        <li class={METALS[index]} style:--place={index}>
          {#if index === 0}<span class="cup"><Art outline={cup} /></span>{/if}
          {const named = $derived(sharing.length > most ? sharing.slice(0, most - 1) : sharing)}
          <div class={['names', { many: named.length > most / 2 }]}>
            {#each named as { entrant, name } (entrant)}
              <b
                class={['display', { long: name.length > 12 || sharing.length > 1 }]}
                dir="auto"
                translate="no"
              >
                {name}
              </b>
            {/each}
            {#if sharing.length > most}<span>{t('more', { count: sharing.length - named.length })}</span>{/if}
          </div>
          <div class="step piece">
            <b class="display">{index + 1}</b>{t('pointsOf', { points: sharing[0].points })}
          </div>
        </li>
      {/if}
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 12em));
    align-items: end;
    justify-content: center;
    gap: 0.4em;
    overflow: hidden;
    border: 0.1875rem solid var(--gold);
    background:
      radial-gradient(60% 75% at 50% 35%, transparent, var(--card)),
      repeating-conic-gradient(at 50% 30%, var(--glow) 0 9deg, var(--card) 0 18deg);
  }
  li {
    --metal: #ffc94d;
    display: flex;
    grid-area: 1 / 2;
    flex-direction: column;
    align-items: center;
    gap: 0.15em;
    min-width: 0;
    text-align: center;
    animation: rise 0.6s calc((2 - var(--place)) * 0.7s) backwards;
  }
  .silver {
    --metal: #cfd6de;
    grid-column: 1;
  }
  .bronze {
    grid-column: 3;
    --metal: #e8a770;
  }
  .alone {
    grid-template-columns: minmax(0, 30em);
  }
  .alone li {
    grid-column: 1;
  }
  .alone .step {
    height: 4.5em;
  }
  .names {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15em 0.9em;
    max-width: 100%;
  }
  .alone .names {
    flex-flow: row wrap;
    justify-content: center;
    gap: 0.3em;
  }
  .alone .names b {
    padding: 0.1em 0.5em;
    border: 0.06em solid var(--gold);
    border-radius: 0.8em;
    background: var(--card);
  }
  .many {
    font-size: max(0.7em, 0.875rem);
  }
  .names b {
    max-width: 100%;
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }
  .names .long {
    font-size: 1.1em;
  }
  .cup {
    color: #f5b82e;
    font-size: 5em;
    filter: drop-shadow(0 0.02em 0 #8a5a06);
    animation: pop 0.7s 1.8s var(--spring) backwards;
  }
  .step {
    display: grid;
    place-content: center;
    width: 100%;
    height: calc(7.5em - var(--place) * 1.6em);
    margin-top: 0.2em;
    border-radius: 0.5em;
    background: linear-gradient(#fff7, transparent 40%, #0002), var(--metal);
    box-shadow: inset 0 -0.3em 0 #0002;
    color: var(--night);
    font-weight: 800;
  }
  .step b {
    font-size: 2.2em;
  }
</style>
