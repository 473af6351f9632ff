<!-- A match from a room's link or, without one, from a file. -->
<script lang="ts">
  import { explain } from '@tableside/kit/shell';
  import { findInvite, type Problem, type Result, type Room } from '@tableside/protocol';
  import type { MatchRecord, Witness } from '@tableside/rules';
  import { findListing, loadGame, type LoadedGame } from '../../games/games.ts';
  import { api } from '../../platform/router.svelte.ts';
  import { asMember, visitTo } from '../../platform/storage/visits.ts';
  import { check, MAX_RECORD_BYTES, readRecord } from '../../table/timeline.ts';
  import { later } from '../../widgets/later.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import Message from '../../widgets/Message.svelte';
  import TopBar from '../../widgets/TopBar.svelte';
  import { t } from '../../words/replay.ts';
  import Replay from './Replay.svelte';

  let { stored }: { stored: { code: string; match: number } | undefined } = $props();
  let typedHash = $state('');
  let problem = $state.raw<Problem>();
  let chosen = $state.raw<{ record: MatchRecord; witness: Witness }>();

  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const reading = readRecord(new Uint8Array(await file.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()));
    const witness = { commitment: typedHash.trim() || undefined };
    input.value = '';
    const checked = reading.ok ? await later(check(reading.value, witness)) : reading;
    if (!checked) return;
    if (!checked.ok) problem = checked.error;
    else if (reading.ok) chosen = { record: reading.value, witness };
  }

  const ask = <Value,>(
    code: string,
    request: (bearer?: string) => Promise<Result<Value>>,
  ): Promise<Result<Value>> => asMember(code, request, findInvite(location.hash));

  /** A record from another server may be of an edition that this one never had, or of a game that it lacks. */
  const screensFor = ({ game, edition }: MatchRecord): Promise<LoadedGame | undefined> =>
    loadGame(game, edition).catch(() => findListing(game) && loadGame(game));

  function witnessOf({ code, match }: { code: string; match: number }): Witness {
    const { hashes, bytes } = visitTo(code);
    return { commitment: hashes?.[match], bytes: bytes?.[match] };
  }
</script>

{#snippet replay(record: MatchRecord, witness: Witness, room?: Room)}
  <Lazy load={Promise.all([check(record, witness), screensFor(record)])}>
    {#snippet children([checked, game])}
      {#if !checked.ok}
        <Message title={t('cannot')} detail={t('failed', { why: explain(checked.error) })} />
      {:else if game}
        {const { frames, seal } = $derived(checked.value)}
        {const shown = $derived({ record, game, frames, seal, witness })}
        {#if room?.tournament && room.history[0]}
          {const [tournament, past] = $derived([room.tournament.code, room.history[0]] as const)}
          <Lazy load={import('./TableReplay.svelte')}>
            {#snippet children({ default: TableReplay })}<TableReplay
                {...shown}
                {tournament}
                {past}
              />{/snippet}
          </Lazy>
        {:else}
          <Replay
            {...shown}
            back={stored && { path: `r/${stored.code}${location.hash}`, label: t('toRoom') }}
          />
        {/if}
      {/if}
    {/snippet}
  </Lazy>
{/snippet}

{#if stored}
  {const { code, match } = $derived(stored)}
  <Lazy
    load={Promise.all([
      ask(code, (bearer) => api.record(code, match, bearer)),
      ask(code, (bearer) => api.room(code, bearer)),
    ])}
  >
    {#snippet children([found, room])}
      {#if found.ok}
        {@render replay(found.value, witnessOf(stored), room.ok ? room.value : undefined)}
      {:else}
        <Message title={t('cannot')} detail={explain(found.error)} retry />
      {/if}
    {/snippet}
  </Lazy>
{:else if chosen}
  {@render replay(chosen.record, chosen.witness)}
{:else}
  <TopBar bare />
  <main class="card stack">
    <h1>{t('check')}</h1>
    <p>{t('checkHow')}</p>
    <label class="stack soft">{t('hash')}<input bind:value={typedHash} spellcheck="false" /></label>
    <label class="stack soft">
      {t('file')}<input type="file" onchange={({ currentTarget }) => choose(currentTarget)} />
    </label>
    {#if problem}<p class="error" role="alert">{t('failed', { why: explain(problem) })}</p>{/if}
  </main>
{/if}

<style>
  main {
    gap: 1rem;
    width: min(32rem, 100vw - 1rem);
    margin: 10vh auto;
    padding: 1.5rem;
    overflow-wrap: anywhere;
  }
  label {
    gap: 0.25rem;
  }
  ::file-selector-button {
    min-height: 2.75rem;
    margin-right: 0.7rem;
    padding: 0 1rem;
    border: 0;
    border-radius: 0.7rem;
    background: var(--accent);
    color: var(--on-accent);
    font: inherit;
    font-weight: 800;
  }
</style>
