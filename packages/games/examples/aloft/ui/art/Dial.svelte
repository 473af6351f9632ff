<!-- One notch for each unit of lift, filled in the passengers' colours, around the room that is left. -->
<script lang="ts">
  import { range } from '@tableside/kit';
  import { roomOf, type Balloon } from '../../rules/index.ts';
  import { animalOf } from '../animals.ts';
  import { t } from '../text.ts';

  let { balloon, extra = 0 }: { balloon: Balloon; extra?: number } = $props();
  const filled = $derived(
    balloon.passengers.flatMap(({ weight }) => range(weight).map(() => animalOf(weight).deep)),
  );
</script>

<div>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="50" fill="#fffdf6" />
    {#each range(balloon.lift) as notch (notch)}
      <circle
        r="42"
        fill="none"
        stroke={filled[notch] ?? (notch < filled.length + extra ? '#f5a900' : '#d9dde3')}
        stroke-width="9"
        pathLength={balloon.lift}
        stroke-dasharray="0.86 {balloon.lift}"
        transform="rotate({((notch + 0.07) / balloon.lift) * 360 - 90})"
      />
    {/each}
  </svg>
  <b class="display">{roomOf(balloon)}</b>
  <span>{t('room')}</span>
</div>

<style>
  div {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--dial);
    height: var(--dial);
    border-radius: 50%;
    background: #fffdf6;
    box-shadow: 0 0.125rem 0.375rem #0005;
    color: #1c2b45;
    line-height: 0.95;
    text-align: center;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  b {
    position: relative;
    font-size: calc(var(--dial) * 0.42);
    line-height: inherit;
  }
  span {
    position: relative;
    font-size: max(0.75rem, var(--dial) * 0.13);
    font-weight: 800;
  }
</style>
