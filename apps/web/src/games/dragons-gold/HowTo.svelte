<script lang="ts">
  import Art from '../../ui/Art.svelte';
  import Countdown from '../../ui/Countdown.svelte';
  import Lesson from '../../ui/Lesson.svelte';
  import { ADVENTURER_ART, breedOf } from './art.ts';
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
  <span class="light">=</span>{@render figure(breedOf(7).outline, breedOf(7).hue, 7)}
</Lesson>
<Lesson title={t('lesson.agree')} says={t('lesson.agree.says')} {backdrop}>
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

<style>
  .figure {
    display: grid;
    justify-items: center;
    font-size: 2.1rem;
  }
  small {
    font-size: 0.8rem;
  }
  .light {
    color: #fff;
  }
</style>
