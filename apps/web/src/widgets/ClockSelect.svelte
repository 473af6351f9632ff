<script lang="ts">
  import { durationOf } from '@tableside/kit/shell';
  import { t } from '../words/people.ts';

  interface Props {
    seconds: number | null;
    /** It offers hours and days. */
    long?: boolean;
    disabled?: boolean;
    onchange: (seconds: number | null) => void;
  }
  let { seconds, long = false, disabled = false, onchange }: Props = $props();
  const choices = $derived(
    long ? [1, 4, 12, 24, 48, 72, 168].map((hours) => hours * 3600) : [15, 30, 60, 120],
  );
  const lengthOf = (count: number): string =>
    long ? durationOf(count, 'long', count % 86_400 === 0 ? 'day' : 'hour') : t('seconds', { count });
</script>

<label class="field">
  {t('turnClock')}
  <select
    value={seconds ?? 0}
    {disabled}
    onchange={({ currentTarget }) => onchange(Number(currentTarget.value) || null)}
  >
    {#each new Set([0, ...choices, seconds ?? 0]) as value (value)}
      <option {value}>{value ? lengthOf(value) : t('noClock')}</option>
    {/each}
  </select>
</label>
