<script lang="ts">
  import { t } from '../words/people.ts';

  interface Props {
    seconds: number | null;
    disabled?: boolean;
    onchange: (seconds: number | null) => void;
  }
  let { seconds, disabled = false, onchange }: Props = $props();
</script>

<label class="field">
  {t('turnClock')}
  <select
    value={seconds ?? 0}
    {disabled}
    onchange={({ currentTarget }) => onchange(Number(currentTarget.value) || null)}
  >
    {#each new Set([0, 15, 30, 60, 120, seconds ?? 0]) as value (value)}
      <option {value}>{value ? t('seconds', { count: value }) : t('noClock')}</option>
    {/each}
  </select>
</label>
