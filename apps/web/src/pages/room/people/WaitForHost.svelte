<!-- Between matches, a player can nudge the host, and stand in for one who does not answer. -->
<script lang="ts">
  import { Choice } from '@tableside/kit';
  import { LIMITS } from '@tableside/protocol';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/lobby.ts';

  let { session, snapshot }: RoomProps = $props();
  const { hostNudged, unhurried, host, owner, seats } = $derived(snapshot.room);
  /** It falls to those who watch if no player but the host is there. */
  const mayPress = $derived(
    snapshot.member !== null &&
      (snapshot.seat !== null ||
        seats.every(({ member, level, connected }) => member === host || level || !connected)),
  );
  let seconds = $state(0);

  $effect(() => {
    if (!hostNudged) return undefined;
    const until = performance.now() + LIMITS.answerMs;
    const count = (): number => (seconds = Math.max(0, Math.ceil((until - performance.now()) / 1000)));
    count();
    const ticker = setInterval(() => count() === 0 && clearInterval(ticker), 250);
    return () => clearInterval(ticker);
  });
</script>

{#if mayPress && hostNudged && !(unhurried && host === owner)}
  <Choice
    class="button primary"
    why={seconds > 0 ? t('hostMayAnswer') : undefined}
    onchoose={() => session.sendOnce({ type: 'stand-in' })}
  >
    {t('standIn', { seconds })}
  </Choice>
{:else if mayPress}
  <Choice onchoose={() => session.sendOnce({ type: 'nudge', member: host })}>{t('nudgeHost')}</Choice>
{/if}
