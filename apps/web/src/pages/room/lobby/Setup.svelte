<script lang="ts">
  import { Dialog, listed, type Listing, type Options } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { untrack } from 'svelte';
  import Cover from '../../../games/Cover.svelte';
  import { findListing, listings } from '../../../games/games.ts';
  import OptionsForm from '../../../games/OptionsForm.svelte';
  import { keep } from '../../../platform/storage/kept.svelte.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/lobby.ts';
  import TurnClock from '../people/TurnClock.svelte';

  let { session, snapshot, listing }: RoomProps & { listing: Listing } = $props();
  const { room, host } = $derived(snapshot);
  /** A smaller game, which the host has chosen and is being warned about. */
  let smaller = $state.raw<Listing>();
  /** The options that each game had, for a host who changes back to it. */
  const earlier = keep<Record<string, Options>>(
    untrack(() => session.code),
    'options',
    'tab',
  );
  const unseatedBy = ({ seats }: Listing): string[] =>
    room.seats
      .filter(({ level }) => !level)
      .slice(seats.max)
      .map(({ name }) => isolated(name));

  /** A game may have gained or lost options since the room's were chosen. */
  const fitted = (options: Options, { defaults }: Listing): Options =>
    Object.fromEntries(Object.entries(defaults).map(([name, usual]) => [name, options[name] ?? usual]));

  function change({ id, together }: Listing): void {
    smaller = undefined;
    earlier.value = { ...earlier.value, [room.game]: room.options as Options };
    const options = earlier.value[id] ?? (session.sharers.length > 0 ? together : undefined);
    void session.send({ type: 'configure', game: id, options });
  }

  function choose(select: HTMLSelectElement): void {
    const chosen = findListing(select.value) ?? listing;
    if (unseatedBy(chosen).length === 0) return change(chosen);
    select.value = room.game;
    smaller = chosen;
  }
</script>

<div class="cover"><Cover {listing} /></div>
<label class="field">
  <b>{t('game')}</b>
  <select value={room.game} disabled={!host} onchange={({ currentTarget }) => choose(currentTarget)}>
    {#if !findListing(listing.id)}<option value={listing.id} disabled>{listing.name}</option>{/if}
    {#each listings as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
<OptionsForm
  {listing}
  options={fitted(room.options as Options, listing)}
  disabled={!host || !findListing(listing.id)}
  onchange={(options) => session.send({ type: 'configure', options })}
/>
<TurnClock {session} {snapshot} />
{#if smaller}
  {const chosen = $derived(smaller)}
  <Dialog
    title={t('smaller', { game: chosen.name, max: chosen.seats.max })}
    onclose={() => (smaller = undefined)}
  >
    <p>{t('smallerHow', { names: listed(unseatedBy(chosen)), count: unseatedBy(chosen).length })}</p>
    <button class="button" onclick={() => (smaller = undefined)}>{t('keepGame')}</button>
    <button class="button primary" onclick={() => change(chosen)}>{t('changeAnyway')}</button>
  </Dialog>
{/if}

<style>
  .cover {
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
    border-radius: 0.6rem;
    container-type: size;
  }
  @container (height < 2.5rem) {
    .cover > :global(*) {
      visibility: hidden;
    }
  }
  @media (--compact) {
    .cover {
      min-height: 7rem;
    }
  }
</style>
