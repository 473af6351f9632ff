<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Users from '@lucide/svelte/icons/users';
  import type { Listing } from '@tableside/kit';
  import Cover from '../../games/Cover.svelte';
  import { BASE } from '../../platform/router.svelte.ts';
  import type { Company } from './NewRoom.svelte';
  import { t } from '../../words/home.ts';

  let { listing, onchoose }: { listing: Listing; onchoose: (against: Company) => void } = $props();
  const { min, max } = $derived(listing.seats);
</script>

<li class="card" aria-label={listing.name}>
  <div class="cover">
    <Cover {listing} />
    {#if listing.loadLesson}
      <a class="button small" href="{BASE}learn/{listing.id}"><GraduationCap />{t('learn')}</a>
    {/if}
  </div>
  <div class="stack grow">
    <h2>{listing.name}</h2>
    <p class="row soft">
      <Users />{min === max ? t('players', { count: min }) : t('playerRange', { min, max })}<Clock />{t(
        'minutes',
        { minutes: listing.minutes },
      )}
    </p>
    <p class="grow">{listing.words().line}</p>
    <button class="button primary" onclick={() => onchoose('friends')}>{t('create')}</button>
    <div class="ways">
      <button class="button" onclick={() => onchoose('bots')}>{t('bots')}</button>
      <button class="button" onclick={() => onchoose('here')}>{t('here')}</button>
    </div>
  </div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  .cover a {
    position: absolute;
    right: 0.5rem;
    bottom: 0.5rem;
  }
  .cover {
    position: relative;
    display: grid;
    height: clamp(8rem, 100vh - 32rem, 13rem);
  }
  .stack {
    gap: 0.45rem;
    padding: 0.9rem 1rem 1rem;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.45rem;
  }
  .ways .button {
    padding: 0.1rem 0.4em;
    font-size: 0.9rem;
    line-height: 1.1;
    white-space: normal;
  }
  h2 {
    font-size: 1.45rem;
  }
  p.grow {
    font-size: 0.95rem;
  }
</style>
