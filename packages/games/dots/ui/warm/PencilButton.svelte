<script lang="ts">
  import { Choice } from '@tableside/kit';
  import Icon from '@tableside/kit/icons/pencil';
  import type { DotsTable } from '../table.ts';
  import { t } from '../text.ts';
  import type { Pencil } from './pencil.ts';

  let { table, pencil }: { table: DotsTable; pencil: Pencil } = $props();
  let open = $state(false);
</script>

<Choice class="button icon" aria-label={t('pencil')} title={t('pencil')} onchoose={() => (open = true)}>
  <Icon />
</Choice>
{#if open}
  {#await import('./PencilDialog.svelte') then { default: PencilDialog }}
    <PencilDialog {table} {pencil} onclose={() => (open = false)} />
  {/await}
{/if}
