<script lang="ts">
  import { Art, Countdown, Lesson } from '@tableside/kit';
  import { CARDS } from '../rules/index.ts';
  import { ADVENTURER_ART, CARD_ART } from './art.ts';
  import Dragon from './Dragon.svelte';
  import Stone from './Stone.svelte';
  import Stones from './Stones.svelte';
  import { t } from './text.ts';

  const backdrop = 'radial-gradient(#7a3a16, #1d110c)';
</script>

{#snippet figure(outline: string, colour: string, strength?: number)}
  <span class="figure" style:color={colour}><Art {outline} /><small>{strength}</small></span>
{/snippet}

<Lesson title={t('lesson.attack')} says={t('lesson.attack.says')} {backdrop}>
  {@render figure(ADVENTURER_ART.champion, 'var(--seat-0)', 4)}{@render figure(
    ADVENTURER_ART.knight,
    'var(--seat-1)',
    3,
  )}
  <span class="light">=</span><span class="figure light">
    <span class="dragon"><Dragon id={6} /></span><small>7</small>
  </span>
</Lesson>
<Lesson title={t('lesson.agree')} says={t('lesson.agree.says', { button: t('fair') })} {backdrop}>
  <Stones stones={{ gold: 1, red: 1 }} />
  <span class="light">
    <Countdown clock={{ remainingMs: 36_000, totalMs: 60_000, paused: false, kind: 'game' }} />
  </span>
  <Stones stones={{ blue: 1 }} />
</Lesson>
<Lesson title={t('lesson.score')} says={t('lesson.score.says')} {backdrop}>
  <Stones stones={{ blue: 1, green: 1, purple: 1, yellow: 1, white: 1 }} />
</Lesson>
<Lesson title={t('lesson.tricks')} says={t('lesson.tricks.says')} {backdrop}>
  {@render figure(ADVENTURER_ART.thief, 'var(--seat-3)')}{@render figure(
    ADVENTURER_ART.magician,
    'var(--seat-4)',
  )}<Stones stones={{ red: 2 }} />
</Lesson>
<Lesson title={t('lesson.rest')} says={t('lesson.rest.says')} {backdrop}>
  {@render figure(ADVENTURER_ART.knight, 'var(--seat-0)')}<span class="light">→</span>
  <span class="asleep">{@render figure(ADVENTURER_ART.knight, '#b9a28c')}</span>
</Lesson>
<Lesson title={t('lesson.thief')} says={t('lesson.thief.says')} {backdrop}>
  {@render figure(ADVENTURER_ART.thief, 'var(--seat-3)')}<Stone />
</Lesson>
<Lesson title={t('lesson.market')} says={t('lesson.market.says')} {backdrop}>
  <Stones stones={{ silver: 2 }} /><span class="light">⇄</span><Stones stones={{ green: 1 }} />
</Lesson>
<Lesson title={t('lesson.end')} says={t('lesson.end.says')} {backdrop}>
  <span class="figure"><span class="dragon"><Dragon id={15} /></span></span><Stones stones={{ black: 1 }} />
</Lesson>
{#each CARDS as card (card)}
  <Lesson
    title={t('lesson.card', {
      card: t(`card.${card}`),
      negotiating: card === 'hourglass' || card === 'ward',
    })}
    says={t(`card.${card}.does`)}
    backdrop="radial-gradient(#7a45c4, #47227d)"
  >
    {@render figure(CARD_ART[card], '#fff')}
  </Lesson>
{/each}

<style>
  .asleep {
    rotate: 90deg;
  }
  .figure {
    display: grid;
    justify-items: center;
    font-size: 2.1rem;
  }
  .dragon {
    width: 1.4em;
    height: 1em;
  }
  small {
    font-size: 0.8rem;
  }
  .light {
    color: #fff;
  }
</style>
