<!-- After a table's finale, the page goes back to the standings by itself, unless it is asked to stay. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { Choice } from '@tableside/kit';
  import { redirect } from '../../../platform/router.svelte.ts';
  import { t } from '../../../words/tournament.ts';

  const FINALE_SECONDS = 12;

  let { code, tv }: { code: string; tv: boolean } = $props();
  let seconds = $state(FINALE_SECONDS);
  let stays = $state(false);
  const leave = (): void => redirect(tv ? `t/${code}/wall` : `t/${code}`);

  $effect(() => {
    if (stays) return undefined;
    const timer = setInterval(() => (seconds > 1 ? (seconds -= 1) : leave()), 1000);
    return () => clearInterval(timer);
  });
</script>

<Choice class="button primary" onchoose={leave}>
  <Trophy />{stays ? t('toStandings') : t('returning', { seconds })}
</Choice>
{#if !stays}<Choice onchoose={() => (stays = true)}>{t('stay')}</Choice>{/if}
