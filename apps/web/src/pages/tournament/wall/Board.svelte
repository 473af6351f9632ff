<!-- One table on the wall. It watches the room as a spectator does, so it has no secret to show. -->
<script lang="ts">
  import { kitText, showBadges } from '@tableside/kit/shell';
  import Bot from '@lucide/svelte/icons/bot';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { RoomClient } from '@tableside/client';
  import { SeatMark, type Miniature } from '@tableside/kit';
  import type { Snapshot, TableWait, Tournament, TournamentTable } from '@tableside/protocol';
  import { onMount } from 'svelte';
  import { BASE } from '../../../platform/router.svelte.ts';
  import { t } from '../../../words/tournament.ts';
  import { nameIn, namesIn } from '../sayings.ts';
  import Fitted from './Fitted.svelte';

  interface Props {
    tournament: Tournament;
    table: TournamentTable;
    number: number;
    wait: TableWait | undefined;
    miniature: Miniature | undefined;
  }
  let { tournament, table, number, wait, miniature }: Props = $props();
  let snapshot = $state.raw<Snapshot>();
  const view = $derived(snapshot?.view);
  const players = $derived(snapshot?.room.match?.players ?? []);
  const stage = $derived.by(() => {
    if (table.status !== 'playing') return t(`table.${table.status}`);
    return view && miniature ? miniature.stage(view) : '';
  });

  showBadges(() => snapshot?.room.seats.map(({ badge }) => badge) ?? []);
  onMount(() => {
    const client = new RoomClient({ url: BASE, code: table.room });
    client.subscribe(() => (snapshot = client.snapshot));
    return () => client.close();
  });
  const named = $derived(
    players.map(({ member, name, bot }, seat) => ({
      member,
      name: nameIn(tournament, member) || name,
      isBot: bot || snapshot?.room.seats[seat]?.covered,
    })),
  );
  /** Those who get nothing for this match, as things stand. While it goes on, only a latecomer needs telling. */
  const uncounted = $derived.by(() => {
    const { result, latecomers = [] } = table;
    if (!result) return latecomers.filter((id) => wait?.uncounted?.includes(id));
    return players.flatMap(({ member }) =>
      table.players.includes(member) && !result.counted.includes(member) ? member : [],
    );
  });
</script>

<li class={['panel', { slow: wait?.slow && wait.awaited.length > 0 }]}>
  <a href="{BASE}r/{table.room}/tv?wall" aria-label={t('wall.open', { number })}>
    <div class="heading">
      <h2>{t('table', { number })}</h2>
      <p><Fitted text={stage} isName={false} /></p>
    </div>
    {#if view && miniature?.Middle && !table.result}<miniature.Middle {view} />{/if}
    {#each named as { member, name, isBot }, seat (seat)}
      {const awaited = $derived(wait?.awaited.includes(member))}
      {const place = $derived(table.result?.places[seat])}
      <div class={['player', { awaited, first: place === 1 }]}>
        <span class="row name">
          {#if place}<b class="display place">{place}</b>{:else}<SeatMark {seat} />{/if}
          <Fitted text={name} />
          {#if isBot}<Bot aria-label={kitText('bot')} />{:else if wait?.away.includes(member)}<WifiOff
            />{:else if awaited}<Hourglass />{/if}
        </span>
        {#if view && miniature}
          <div class="line"><miniature.Line {view} {seat} /></div>
          <b class="display figure">{table.result?.scores[seat] ?? miniature.figure(view, seat)}</b>
        {/if}
      </div>
    {/each}
    {#if uncounted.length > 0}
      <p class="uncounted">
        {t(table.result ? 'wall.uncounted' : 'wall.late', {
          names: namesIn(tournament, uncounted),
          count: uncounted.length,
        })}
      </p>
    {/if}
  </a>
</li>

<style>
  li {
    container-type: inline-size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .slow {
    outline: 0.2em solid var(--gold);
  }
  a {
    display: flex;
    flex-direction: column;
    gap: 0.12em;
    padding: 0.3em 0.45em 0.4em;
    color: inherit;
    text-decoration-line: none;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
  }
  h2 {
    flex: none;
    font-size: 1.25em;
  }
  p {
    color: var(--soft);
    font-weight: 800;
  }
  .heading p {
    --align: right;
    flex: 1 1 0;
    min-width: 0;
  }
  .uncounted {
    font-size: max(0.8em, 0.75rem);
    line-height: 1;
    overflow-wrap: anywhere;
  }
  .player {
    display: grid;
    flex: 1;
    grid-template: 'name line figure' / minmax(0, 1fr) 7em 1.9em;
    place-content: center stretch;
    align-items: center;
    gap: 0 0.3em;
    min-height: 0;
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: var(--sunk);
  }
  .awaited,
  .first {
    background: var(--glow);
    box-shadow: inset 0 0 0 0.08em var(--gold);
  }
  .name {
    --mark: 1.2em;
    grid-area: name;
    gap: 0.25em;
    font-size: 1.1em;
    font-weight: 800;
  }
  .name :global(.lucide) {
    font-size: 0.75em;
  }
  .place {
    flex: none;
    width: 1.2em;
    text-align: center;
  }
  .line {
    grid-area: line;
  }
  .figure {
    grid-area: figure;
    font-size: 1.15em;
    text-align: end;
  }
  @container (width > 24em) {
    .player {
      grid-template-columns: minmax(0, 1fr) 45% 1.9em;
    }
  }
  @container (width < 16em) {
    .player {
      grid-template: 'name figure' 'line line' / minmax(0, 1fr) auto;
    }
  }
</style>
