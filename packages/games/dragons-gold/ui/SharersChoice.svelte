<!-- One player's own button on a shared device. -->
<script lang="ts">
  import { Choice, PlayerName, voiceOf } from '@tableside/kit';
  import type { Move } from '../rules/index.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let {
    table,
    seat,
    label,
    move,
    why,
  }: { table: CaveTable; seat: number; label: string; move: Move; why?: string } = $props();
</script>

<Choice
  aria-label={t('sharer', { name: voiceOf(table).name(seat), label })}
  table={table.shared?.for(seat)}
  {move}
  {why}
>
  <PlayerName {table} {seat} /><span class="clip act">{label}</span>
</Choice>

<style>
  .act {
    color: var(--accent);
  }
</style>
