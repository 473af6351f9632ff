<!-- The scenes: who got a treasure, or that nobody did, and a stolen stone or a drawn card for those who see it. -->
<script lang="ts">
  import { Art, Scene, seatColour, voiceOf, who } from '@tableside/kit';
  import sand from '@tableside/kit/art/sands-of-time';
  import { sizeOf, stonesOf, type Cue } from '../rules/index.ts';
  import { ADVENTURER_ART } from './art.ts';
  import { describe } from './describe.ts';
  import Drawn from './Drawn.svelte';
  import Shares from './Shares.svelte';
  import Stones from './Stones.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, scene }: { table: CaveTable; scene: Cue } = $props();
  const voice = $derived(voiceOf(table));
</script>

{#if scene.type === 'deal'}
  <Scene title={t('scene.deal')}>
    <Shares {table} shares={[...scene.shares.entries()].filter(([, share]) => sizeOf(share) > 0)} />
  </Scene>
{:else if scene.type === 'claim'}
  <Scene title={t('scene.claim', who(voice, scene.seat))}>
    <Shares {table} shares={[[scene.seat, scene.stones]]} />
  </Scene>
{:else if scene.type === 'vanish'}
  <Scene title={t('scene.vanish')} sad>
    <div class="piece lost"><span><Art outline={sand} /></span><Stones stones={scene.stones} /></div>
  </Scene>
{:else if scene.type === 'draw' && scene.cards}
  <Scene title={t('scene.draw', { ...who(voice, scene.seat), count: scene.count })}>
    <Drawn cards={scene.cards} />
  </Scene>
{:else if scene.type === 'steal' && scene.colour}
  <Scene title={describe(scene, voice)} sad={scene.victim === table.seat}>
    <div class="piece stolen">
      <span style:color={seatColour(scene.seat)}><Art outline={ADVENTURER_ART.thief} /></span>
      <Stones stones={stonesOf(scene.colour)} />
    </div>
  </Scene>
{/if}

<style>
  div {
    --stone: min(12cqw, 30cqh);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqw;
    padding: 0 3cqw;
    border-radius: 0.6rem;
    background: radial-gradient(#3a2418, #0d0705);
    color: #e0b060;
  }
  span {
    font-size: min(28cqw, 75cqh);
  }
  .stolen {
    --stone: min(25cqw, 55cqh);
  }
  /* They fade to ghosts, so that what was lost can still be read. */
  .lost :global(.heap) {
    opacity: 0.45;
    animation: fade 2s;
  }
  @keyframes fade {
    0%,
    35% {
      opacity: 1;
    }
  }
</style>
