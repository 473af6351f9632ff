<!-- How the scores went. It is worked out from the record, so it brings the rules with it. It is a nicety, and may fail. -->
<script lang="ts">
  import { api } from '../../platform/router.svelte.ts';
  import { t } from '../../words/finale.ts';
  import LineChart from '../../widgets/LineChart.svelte';

  let { code, match, invite }: { code: string; match: number; invite: string | null } = $props();

  async function load(number: number): Promise<number[][] | undefined> {
    const [record, timeline] = await Promise.all([
      api.record(code, number, invite ?? undefined),
      import('../../table/timeline.ts').catch(() => undefined),
    ]);
    const checked = record.ok ? await timeline?.check(record.value).catch(() => undefined) : undefined;
    return checked?.ok ? timeline?.scoreLines(checked.value.frames) : undefined;
  }
</script>

{#await load(match) then lines}{#if lines}<LineChart title={t('scores')} {lines} />{/if}{/await}
