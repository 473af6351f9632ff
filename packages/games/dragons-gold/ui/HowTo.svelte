<script lang="ts">
  import { Art, Countdown, RuleCard, translator } from '@tableside/kit';
  import { about, CARDS } from '../rules/index.ts';
  import { rules } from '../words/en.json';
  import { ADVENTURER_ART, CARD_ART } from './art.ts';
  import Dragon from './Dragon.svelte';
  import Stone from './Stone.svelte';
  import Stones from './Stones.svelte';
  import { t as board } from './text.ts';

  const t = translator(about, 'rules', rules);

  const backdrop = 'radial-gradient(#7a3a16, #1d110c)';
</script>

{#snippet figure(outline: string, colour: string, strength?: number)}
  <span class="figure" style:color={colour}><Art {outline} /><small>{strength}</small></span>
{/snippet}

<RuleCard title={t('attack')} says={t('attack.says')} {backdrop}>
  {@render figure(ADVENTURER_ART.champion, 'var(--seat-0)', 4)}{@render figure(
    ADVENTURER_ART.knight,
    'var(--seat-1)',
    3,
  )}
  <span class="light">=</span><span class="figure light">
    <span class="dragon"><Dragon id={6} /></span><small>7</small>
  </span>
</RuleCard>
<RuleCard title={t('agree')} says={t('agree.says', { button: board('fair') })} {backdrop}>
  <Stones stones={{ gold: 1, red: 1 }} />
  <span class="light">
    <Countdown clock={{ remainingMs: 36_000, totalMs: 60_000, paused: false, kind: 'game' }} />
  </span>
  <Stones stones={{ blue: 1 }} />
</RuleCard>
<RuleCard title={t('score')} says={t('score.says')} {backdrop}>
  <Stones stones={{ blue: 1, green: 1, purple: 1, yellow: 1, white: 1 }} />
</RuleCard>
<RuleCard title={t('tricks')} says={t('tricks.says')} {backdrop}>
  {@render figure(ADVENTURER_ART.thief, 'var(--seat-3)')}{@render figure(
    ADVENTURER_ART.magician,
    'var(--seat-4)',
  )}<Stones stones={{ red: 2 }} />
</RuleCard>
<RuleCard title={t('rest')} says={t('rest.says')} {backdrop}>
  {@render figure(ADVENTURER_ART.knight, 'var(--seat-0)')}<span class="light">→</span>
  <span class="asleep">{@render figure(ADVENTURER_ART.knight, '#b9a28c')}</span>
</RuleCard>
<RuleCard title={t('thief')} says={t('thief.says')} {backdrop}>
  {@render figure(ADVENTURER_ART.thief, 'var(--seat-3)')}<Stone />
</RuleCard>
<RuleCard title={t('market')} says={t('market.says')} {backdrop}>
  <Stones stones={{ silver: 2 }} /><span class="light">⇄</span><Stones stones={{ green: 1 }} />
</RuleCard>
<RuleCard title={t('end')} says={t('end.says')} {backdrop}>
  <span class="figure"><span class="dragon"><Dragon id={15} /></span></span><Stones stones={{ black: 1 }} />
</RuleCard>
{#each CARDS as card (card)}
  <RuleCard
    title={t('card', {
      card: board(`card.${card}`),
      negotiating: card === 'hourglass' || card === 'ward',
    })}
    says={board(`card.${card}.does`)}
    backdrop="radial-gradient(#7a45c4, #47227d)"
  >
    {@render figure(CARD_ART[card], '#fff')}
  </RuleCard>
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
