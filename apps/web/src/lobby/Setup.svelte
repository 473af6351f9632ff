<script lang="ts">
  import type { Listing, Options } from '../games/contract.ts';
  import Cover from '../games/Cover.svelte';
  import OptionsForm from '../games/OptionsForm.svelte';
  import { listings } from '../games/registry.ts';
  import type { RoomProps } from '../room/session.svelte.ts';
  import TurnClock from '../room/TurnClock.svelte';
  import { t } from './text.ts';

  let { session, snapshot, listing }: RoomProps & { listing: Listing } = $props();
  const { room, host } = $derived(snapshot);
</script>

<div class="cover"><Cover {listing} /></div>
<label class="field">
  <b>{t('game')}</b>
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
  <summary>
    {t('luck')} <span class="hash" translate="no">{room.luck.commitment.slice(0, 12)}…</span>
  </summary>
  <p>{t('luckHow')}</p>
  <span class="hash">{room.luck.commitment}</span>
</details>

<style>
  .cover {
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
    border-radius: 0.6rem;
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
  @media (--compact) {
    .cover {
      min-height: 7rem;
    }
  }
</style>
