<script lang="ts">
  import type { Points, View } from '@tableside/rules/dragons-gold';
  import { Pills } from '../../kit/index.ts';
  import { t } from './text.ts';

  const SOURCES: (keyof Points)[] = ['gold', 'silver', 'red', 'majorities', 'sets', 'diamond'];

  let { view, seat }: { view: View; seat: number } = $props();
  const parts = $derived(
    SOURCES.map((source) => ({
      label: t(`points.${source}`),
      points: view.scores?.[seat]?.points[source] ?? 0,
    })),
  );
</script>

<Pills parts={parts.filter(({ points }) => points > 0)} />
