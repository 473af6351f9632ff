<!-- The names of people who will play on this device. There is always one more field, until the table is full. -->
<script lang="ts">
  import { t } from '../words/shared.ts';

  interface Props {
    names: string[];
    /** The number of the first of them, at the table. */
    first: number;
    most: number;
  }
  let { names = $bindable(), first, most }: Props = $props();
  const count = $derived(Math.min(most, Math.max(names.length, names.findLastIndex(Boolean) + 2)));
</script>

{#each { length: count }, index (index)}
  <label class="field">
    <b>{t('player', { number: first + index })}</b>
    <input
      class="grow"
      dir="auto"
      autocomplete="off"
      bind:value={() => names[index] ?? '', (name: string) => (names[index] = name)}
    />
  </label>
{/each}
