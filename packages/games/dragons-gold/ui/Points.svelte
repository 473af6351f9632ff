<script lang="ts">
  import { Pills } from '@tableside/kit';
  import type { Points } from '../rules/index.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  const SOURCES: (keyof Points)[] = ['gold', 'silver', 'red', 'majorities', 'sets', 'diamond'];

  let { table, seat }: { table: CaveTable; seat: number } = $props();
  const parts = $derived(
    SOURCES.map((source) => ({
      label: t(`points.${source}`),
      points: table.view.scores?.[seat]?.points[source] ?? 0,
    })),
  );
</script>

<Pills parts={parts.filter(({ points }) => points > 0)} />
