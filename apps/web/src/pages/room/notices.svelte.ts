import { voiceOf } from '@tableside/kit';
import { explain, kitText, sound } from '@tableside/kit/shell';
import { isNotice, LIMITS, type Snapshot } from '@tableside/protocol';
import { untrack } from 'svelte';
import { languageToOffer } from '../../platform/language/choice.svelte.ts';
import { server } from '../../platform/server.svelte.ts';
import { preferences } from '../../platform/storage/preferences.svelte.ts';
import { isKept } from '../../platform/storage/storage.ts';
import { watchOutage } from '../../sessions/outage.svelte.ts';
import type { RoomSession } from '../../sessions/room-session.svelte.ts';
import type { PacedTable } from '../../table/queue/paced-table.svelte.ts';
import type { Notice } from '../../widgets/NoticeLine.svelte';
import { t } from '../../words/room.ts';
import { t as tableText } from '../../words/table.ts';
import type { Handed } from './asides/aside.svelte.ts';
import { nameIn } from './people/people.ts';
import { hostStall, stallOf, type Waiting } from './stalls.ts';

/** A nudge is offered once the table has waited this long. */
const A_WHILE_MS = 20_000;

/** The dialogs that a notice can open. */
export type Opened = { dialog: 'clock'; phase: number } | { dialog: 'join' };

interface Source {
  session: RoomSession;
  snapshot: Snapshot;
  table: PacedTable | undefined;
  asides: Handed;
  /** Whether a visitor needs leading to the form for a name. */
  leadsToNameForm: boolean;
}

function markSeen(id: string): void {
  if (!preferences.hintsSeen.includes(id)) preferences.hintsSeen.push(id);
}

const closable = (says: string, act: () => void): Notice => ({
  kind: 'stall',
  says,
  action: { label: kitText('close'), act },
  urgent: true,
});

function troubleOf({ problem, admission, snapshot }: RoomSession, outage?: string): Notice | undefined {
  const says = explain(problem) ?? outage ?? explain(snapshot?.room.trouble);
  if (says) return { kind: 'trouble', says, urgent: true };
  return admission.farewell
    ? closable(admission.farewell(), () => (admission.farewell = undefined))
    : undefined;
}

/** What is there to be done for as long as it lasts, with no hurry. */
function offerOf(
  { snapshot, table, leadsToNameForm }: Source,
  open: (opened: Opened) => void,
): Notice | undefined {
  const { room, member, host, clock, phase } = snapshot;
  if (member === null) {
    if (!leadsToNameForm || room.status === 'lobby' || room.tournament) return undefined;
    // At a tunnel's new address, players arrive as strangers. Their way back comes before the offer of a language.
    const mayBeBack = server.info?.shared && room.seats.some(({ connected }) => !connected);
    if (!mayBeBack && languageToOffer()) return undefined;
    const action = { label: t('joinIn'), act: () => open({ dialog: 'join' }) };
    return { kind: 'offer', says: mayBeBack ? t('wasYours') : tableText('watching'), action };
  }
  const mayStart = clock?.waitsFor && (host || clock.waitsFor.includes(member));
  if (!mayStart || room.paused || table?.scene) return undefined;
  const action = { label: t('clock.offer'), act: () => open({ dialog: 'clock', phase }) };
  return { kind: 'offer', says: t('clock.none'), action };
}

function awaitedIn({ snapshot: { room, view }, table }: Source): string[] {
  if (!table) return [];
  const isAsked = (_: unknown, seat: number): boolean =>
    table.ui.prompt(view, { ...voiceOf(table), seat }).mine;
  return room.seats.filter(isAsked).map(({ member }) => member);
}

/** The members who have been away for long enough that a bot may cover for them. */
function watchAbsences(read: () => Source): () => string[] {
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
  return () => longAway;
}

/** Follows a room, and gives its most pressing notice. Call it as a component is set up. */
export function watchNotices(read: () => Source, open: (opened: Opened) => void): () => Notice | undefined {
  const longAway = watchAbsences(read);
  const wait = $derived([read().snapshot.phase, read().snapshot.room.paused].join());
  let lasted = $state<Waiting['lasted']>('briefly');
  let nudgedIn = $state<string>();
  let warned = $state(false);
  let outages = $state(0);
  const outage = watchOutage(
    () => read().session.status,
    () => outages++,
  );
  // Nobody is slow for the time in which the server was away, or they were asking for their seat.
  const spell = $derived([wait, outages, read().snapshot.room.requests.length].join());
  $effect(() => {
    void spell;
    lasted = 'briefly';
    const timers = [
      setTimeout(() => (lasted = 'a while'), A_WHILE_MS),
      setTimeout(() => (lasted = 'too long'), LIMITS.patienceMs),
    ];
    return () => timers.forEach(clearTimeout);
  });
  $effect(() =>
    untrack(read).session.listen(({ log }, { room }) => {
      const { session } = read();
      if (!log.some((line) => isNotice(line) && line.kind === 'nudged' && session.of(line.member))) return;
      // Between matches the room itself says so, until the host answers.
      if (room.status === 'playing') nudgedIn = wait;
      sound('turn');
    }),
  );

  // Making the decision counts as having seen its hint.
  const hint = $derived(preferences.hints && !read().table?.scene ? read().table?.prompt.hint : undefined);
  const hintId = $derived(hint?.id);
  $effect(() => {
    const id = hintId;
    return () => id && markSeen(id);
  });

  return () => {
    const { session, snapshot, asides } = read();
    const { room, member } = snapshot;
    const trouble = troubleOf(session, outage());
    if (trouble) return trouble;
    if (session.announcement) return { kind: 'stall', urgent: true, ...session.announcement };
    const pressing = asides.advice ?? asides.requests ?? asides.link;
    if (pressing) return pressing;
    const covered = room.seats.find(
      (seat) => seat.covered && session.sharers.length > 0 && session.of(seat.member),
    );
    if (covered && room.status === 'playing') {
      const action = {
        label: t('takeBack'),
        act: () => session.of(covered.member)?.sendOnce({ type: 'return' }),
      };
      return {
        kind: 'stall',
        says: tableText('notice.covered', { name: nameIn(room, covered.member) }),
        action,
      };
    }
    const calling = hostStall(snapshot);
    // Those who share this device are waiting for it, and need no nudge.
    const stall =
      calling ??
      stallOf(snapshot, {
        lasted,
        longAway: longAway(),
        awaited: () => awaitedIn(read()).filter((each) => !session.of(each)),
      });
    if (stall) {
      const action = { label: stall.label, act: () => session.sendOnce(stall.order) };
      return { ...stall, action, urgent: stall === calling };
    }
    if (nudgedIn === wait) return closable(t('nudged'), () => (nudgedIn = undefined));
    if (member !== null && !isKept() && !warned) return closable(t('notKept'), () => (warned = true));
    const offer = offerOf(read(), open);
    // A hint has had its time once the table has been kept waiting.
    if (hint && !preferences.hintsSeen.includes(hint.id) && !(offer && lasted !== 'briefly'))
      return { kind: 'hint', says: hint.says, action: { label: t('gotIt'), act: () => markSeen(hint.id) } };
    return offer ?? asides.alerts ?? asides.pace;
  };
}
