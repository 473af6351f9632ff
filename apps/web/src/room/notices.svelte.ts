import { LIMITS, type Snapshot } from '@tableside/protocol';
import { untrack } from 'svelte';
import type { Prompt } from '../games/contract.ts';
import { isolated } from '../language/translator.ts';
import { preferences } from '../preferences.svelte.ts';
import { t as tableText } from '../table/text.ts';
import { t as common } from '../text.ts';
import type { Session } from './session.svelte.ts';
import { t } from './text.ts';

/** Something that the top bar must say, with its way out. */
export interface Notice {
  kind: 'trouble' | 'stall' | 'hint';
  says: string;
  action?: { label: string; act: () => void };
}

interface Source {
  session: Session;
  snapshot: Snapshot;
  hint: Prompt['hint'];
}

function markSeen(id: string): void {
  if (!preferences.hintsSeen.includes(id)) preferences.hintsSeen.push(id);
}

function troubleOf(session: Session): Notice | undefined {
  const says = session.problem?.message ?? (session.status === 'offline' ? t('offline') : undefined);
  if (says) return { kind: 'trouble', says };
  if (!session.farewell) return undefined;
  return {
    kind: 'stall',
    says: session.farewell,
    action: { label: common('close'), act: () => (session.farewell = '') },
  };
}

function stallOf(
  { session, snapshot: { room, seat, host } }: Source,
  longAway: string[],
): Notice | undefined {
  const stall = (says: string, label: string, order: Parameters<Session['sendOnce']>[0]): Notice => ({
    kind: 'stall',
    says,
    action: { label, act: () => session.sendOnce(order) },
  });
  if (room.status !== 'playing') return undefined;
  if (room.paused && host) return stall(tableText('paused'), t('resume'), { type: 'resume' });
  if (seat !== null && room.seats[seat]?.covered)
    return stall(t('covered'), t('takeBack'), { type: 'return' });
  const away = room.seats.find(({ member, covered }) => !covered && longAway.includes(member));
  if (!away || (seat === null && !host)) return undefined;
  return stall(t('away', { name: isolated(away.name) }), t('askForBot'), {
    type: 'cover',
    member: away.member,
  });
}

/** Follows a room, and gives its most pressing notice. Call it as a component is set up. */
export function watchNotices(read: () => Source): () => Notice | undefined {
  const absent = $derived(
    read()
      .snapshot.room.seats.flatMap(({ member, connected }) => (connected ? [] : member))
      .join(),
  );
  let longAway = $state.raw<string[]>([]);
  $effect(() => {
    const members = absent.split(',');
    longAway = untrack(() => longAway).filter((member) => members.includes(member));
    const timer = setTimeout(() => (longAway = members), LIMITS.coverAfterMs);
    return () => clearTimeout(timer);
  });

  // Making the decision counts as having seen its hint.
  const hintId = $derived(preferences.hints ? read().hint?.id : undefined);
  $effect(() => {
    const id = hintId;
    return () => id && markSeen(id);
  });

  return () => {
    const { session, hint } = read();
    const pressing = troubleOf(session) ?? stallOf(read(), longAway);
    if (pressing || !hint || !preferences.hints || preferences.hintsSeen.includes(hint.id)) return pressing;
    return { kind: 'hint', says: hint.says, action: { label: t('gotIt'), act: () => markSeen(hint.id) } };
  };
}
