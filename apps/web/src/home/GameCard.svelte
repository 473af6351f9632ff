<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Clock from '@lucide/svelte/icons/clock';
  import Users from '@lucide/svelte/icons/users';
  import type { Listing } from '../games/contract.ts';
  import { text } from './text.ts';

  let { listing, onchoose }: { listing: Listing; onchoose: (against: 'friends' | 'bots') => void } = $props();
</script>

<li class="card" aria-label={listing.name}>
  <div class="cover"><listing.Cover /></div>
  <div class="stack grow">
    <h2>{listing.name}</h2>
    <p class="row soft"><Users />{text.players(listing.seats)}<Clock />{text.minutes(listing.minutes)}</p>
    <p class="grow">{listing.line}</p>
    <button class="button primary" onclick={() => onchoose('friends')}>{text.create}</button>
    <button class="button" onclick={() => onchoose('bots')}><Bot />{text.bots}</button>
  </div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
  .cover {
    display: grid;
    aspect-ratio: 320 / 190;
  }
  .stack {
    gap: 0.45rem;
    padding: 0.9rem 1rem 1rem;
  }
  h2 {
    font-size: 1.45rem;
  }
  p.grow {
    font-size: 0.95rem;
  }
</style>
