<!-- A game's lesson at an address of its own, for someone who has no room yet. -->
<script lang="ts">
  import { Choice } from '@tableside/kit';
  import { findListing, loadGame } from '../../games/games.ts';
  import { go } from '../../platform/router.svelte.ts';
  import Lesson from '../../table/practice/Lesson.svelte';
  import Lazy from '../../widgets/Lazy.svelte';
  import Message from '../../widgets/Message.svelte';
  import { t } from '../../words/practice.ts';

  let { id }: { id: string } = $props();
  const listing = $derived(findListing(id));
  /** The tab's history keeps the step through a reload. */
  const from = (history.state as { step?: number } | null)?.step;
</script>

<svelte:head><title>{listing ? t('title', { game: listing.name }) : 'Tableside'}</title></svelte:head>

{#if listing?.loadLesson}
  <Lazy load={loadGame(id)}>
    {#snippet children(game)}
      <Lesson {game} {from} onstep={(step) => history.replaceState({ step }, '')} onleave={() => go('')}>
        <Choice class="button primary" onchoose={() => go('', { plays: id })}>{t('play')}</Choice>
      </Lesson>
    {/snippet}
  </Lazy>
{:else}
  <Message title={t('none')} />
{/if}
