<script lang="ts">
  import type { Listing, Options } from '../games/contract.ts';
  import OptionsForm from '../games/OptionsForm.svelte';
  import { listings } from '../games/registry.ts';
  import type { RoomProps } from '../room/session.svelte.ts';
  import TurnClock from '../room/TurnClock.svelte';
  import { text } from './text.ts';

  let { session, snapshot, listing }: RoomProps & { listing: Listing } = $props();
  const { room, host } = $derived(snapshot);
</script>

<div class="cover"><listing.Cover /></div>
<label class="field">
  <b>{text.game}</b>
  <select
    value={room.game}
    disabled={!host}
    onchange={({ currentTarget }) => session.send({ type: 'configure', game: currentTarget.value })}
  >
    {#each listings as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
<OptionsForm
  {listing}
  options={room.options as Options}
  disabled={!host}
  onchange={(options) => session.send({ type: 'configure', options })}
/>
<TurnClock {session} {snapshot} />
<details class="soft luck">
  <summary>{text.luck}: <span class="hash">{room.luck.commitment.slice(0, 12)}…</span></summary>{text.luckHow}
  <span class="hash">{room.luck.commitment}</span>
</details>

<style>
  .cover {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    margin: -1rem -1rem 0.2rem;
    overflow: hidden;
    border-radius: var(--round) var(--round) 0 0;
  }
  .luck,
  .hash {
    font-size: 0.75rem;
    line-height: 1.2;
  }
  summary {
    padding-block: 0.35rem;
    cursor: pointer;
  }
  @media (width < 800px) {
    .cover {
      min-height: 7rem;
    }
  }
</style>
