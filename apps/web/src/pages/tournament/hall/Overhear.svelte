<!-- Every table's chat, for the organiser. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import { Choice } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import type { Overheard } from '@tableside/protocol';
  import { wordsOf } from '../../../games/games.ts';
  import { tournamentApi, type TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import { t } from '../../../words/tournament.ts';

  const ASK_EVERY_MS = 2000;

  let { session, tournament }: TournamentProps = $props();
  const begun = $derived(tournament.tables.length);
  let round = $derived(begun);
  let lines = $state.raw<Overheard[]>([]);
  /** Each of her own changes is shown at once. */
  let changes = $state(0);
  let heading: HTMLElement;

  const numberOf = (room: string): number =>
    (tournament.tables[round - 1]?.findIndex((table) => table.room === room) ?? 0) + 1;
  const keyOf = ({ room, member, at, text }: Overheard): string => [room, member, at, text].join();

  /** The line that has the focus is about to go. */
  async function clear(sending: Promise<boolean>): Promise<void> {
    heading.focus({ preventScroll: true });
    if (await sending) changes += 1;
  }

  const takeDown = ({ room, member, at }: Overheard): Promise<void> =>
    clear(session.sendAt(room, { type: 'take-down', member, at }));

  const mute = ({ room, member }: Overheard): Promise<void> =>
    clear(
      tournament.entrants.some(({ id }) => id === member)
        ? session.send({ type: 'mute', entrant: member, muted: true })
        : session.sendAt(room, { type: 'mute', member, muted: true }),
    );

  $effect(() => {
    void changes;
    const [asked, { code, memory }] = [round, session];
    let isWanted = true;
    async function listen(): Promise<void> {
      const heard = await tournamentApi.chat(code, memory.organiser ?? '', asked);
      if (heard.ok && isWanted)
        lines = [...new Map(heard.value.lines.map((line) => [keyOf(line), line])).values()].reverse();
    }
    void listen();
    const timer = setInterval(() => document.hidden || void listen(), ASK_EVERY_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  });
</script>

<section class="panel stack">
  <div class="row wrap">
    <h2 class="grow" tabindex="-1" bind:this={heading}>{t('overhear')}</h2>
    {#if begun > 1}
      <select aria-label={t('overhear.round')} bind:value={round}>
        {#each tournament.tables.keys() as index (index)}
          <option value={index + 1}>{t('round', { round: index + 1, rounds: tournament.rounds })}</option>
        {/each}
      </select>
    {/if}
  </div>
  <ol aria-label={t('overhear')}>
    {#each lines as line (keyOf(line))}
      {const about = $derived({ name: isolated(line.name) })}
      <li class="row">
        <div class="grow">
          <b translate="no"><bdi>{line.name}</bdi></b>
          <span class="soft">{t('table', { number: numberOf(line.room) })}</span>
          <p dir="auto">{wordsOf(line, tournament.game)}</p>
        </div>
        <Choice
          class="button quiet icon"
          aria-label={t('takeDown', about)}
          title={t('takeDown', about)}
          onchoose={() => takeDown(line)}
        >
          <Trash />
        </Choice>
        {#if !line.organiser}
          <Choice
            class="button quiet icon"
            aria-label={t('mute.name', about)}
            title={t('mute.name', about)}
            onchoose={() => mute(line)}
          >
            <VolumeOff />
          </Choice>
        {/if}
      </li>
    {:else}
      <li class="soft">{t(tournament.chat === 'off' ? 'chat.isOff' : 'overhear.none')}</li>
    {/each}
  </ol>
</section>

<style>
  ol {
    max-height: 16rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  li.row {
    gap: 0.1rem;
    border-top: 0.0625rem solid var(--line);
    line-height: 1.2;
  }
  b {
    color: var(--accent);
    font-size: 0.8125rem;
  }
  p {
    width: fit-content;
  }
</style>
