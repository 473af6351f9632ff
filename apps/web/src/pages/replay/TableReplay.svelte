<!-- The replay of a tournament's table. It calls an entrant to their next table, and shows everyone under the name that they have now. -->
<script lang="ts">
  import type { PastMatch } from '@tableside/protocol';
  import { untrack, type ComponentProps } from 'svelte';
  import { announcementOf, ringForTable } from '../../sessions/tournament-call.svelte.ts';
  import { sharedSession } from '../../sessions/tournament-session.svelte.ts';
  import { t } from '../../words/tournament.ts';
  import Replay from './Replay.svelte';

  interface Props extends Omit<ComponentProps<typeof Replay>, 'back'> {
    tournament: string;
    past: PastMatch;
  }
  let { tournament, past, ...replay }: Props = $props();
  const session = sharedSession(untrack(() => tournament));

  function nameOf(seat: number, part?: number): string | undefined {
    const player = part === undefined ? past.players[seat] : past.parts?.[seat]?.[part];
    return session.tournament?.entrants.find(({ id }) => id === player?.member)?.name ?? player?.name;
  }

  ringForTable(session);
</script>

<Replay
  {...replay}
  {nameOf}
  back={{ path: `t/${tournament}`, label: t('toStandings') }}
  announcement={announcementOf(session)}
/>
