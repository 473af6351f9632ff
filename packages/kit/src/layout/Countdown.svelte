<!-- A draining hourglass, with the time left beside it. -->
<script lang="ts">
  import type { Countdown } from '@tableside/protocol';
  import { t } from '../words/text.ts';
  import { durationOf, isLong, isUrgent, secondsOf } from './time.ts';

  let { clock }: { clock: Countdown } = $props();
  const id = $props.id();
  const seconds = $derived(secondsOf(clock));
  const left = $derived(clock.remainingMs / clock.totalMs);
  const GLASS = 'M4 2H20V6C20 11 13.5 13 13.5 16S20 21 20 26V30H4V26C4 21 10.5 19 10.5 16S4 11 4 6Z';
</script>

<span
  class={['row display', { urgent: isUrgent(clock) }]}
  role="timer"
  aria-label={isLong(clock)
    ? t('timeLeft', { time: durationOf(seconds, 'long') })
    : t('secondsLeft', { seconds })}
  translate="no"
>
  <svg viewBox="0 0 24 32" aria-hidden="true">
    <clipPath {id}><path d={GLASS} /></clipPath>
    <g clip-path="url(#{id})">
      <rect y={16 - 12 * left} width="24" height={12 * left} />
      <rect y={19 + 11 * left} width="24" height="12" />
      {#if !clock.paused && left > 0}<rect x="11.5" y="16" width="1" height="14" />{/if}
    </g>
    <path class="glass" d="{GLASS}M2 2H22M2 30H22" />
  </svg>
  <b>{isLong(clock) ? durationOf(seconds, 'narrow') : seconds}</b>
</span>

<style>
  span {
    flex: none;
    gap: 0.2em;
    font-size: var(--countdown, 1.25rem);
  }
  b {
    min-width: 1.25em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  svg {
    height: 1.5em;
  }
  rect {
    fill: var(--gold);
  }
  .glass {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  .urgent {
    color: var(--bad);
    animation: throb 1s infinite;
  }
  .urgent rect {
    fill: currentColor;
  }
</style>
