<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eye from '@lucide/svelte/icons/eye';
  import { randomHex } from '@tableside/client';
  import { refuse, SeatMark } from '@tableside/kit';
  import { explain, keepsApart, kitText } from '@tableside/kit/shell';
  import type { Occupant, Person } from '@tableside/protocol';
  import { findListing } from '../../../games/games.ts';
  import { bases, linkOn } from '../../../platform/invitation.ts';
  import type { RoomProps, RoomSession } from '../../../sessions/room-session.svelte.ts';
  import YouButton from '../../../widgets/YouButton.svelte';
  import { t } from '../../../words/people.ts';
  import { actionsOn, kindOf, ownActions, type Action } from './actions.ts';
  import RenameDialog from './RenameDialog.svelte';
  import RequestDialog from './RequestDialog.svelte';
  import SeatLink from './SeatLink.svelte';
  import SureButton from './SureButton.svelte';

  let { session, snapshot, person, seat }: RoomProps & { person: Person & Partial<Occupant>; seat?: number } =
    $props();
  let open = $state(false);
  let passLink = $state<string>();
  let answering = $state(false);
  let renaming = $state(false);
  const request = $derived(
    snapshot.host ? snapshot.room.requests.find(({ member }) => member === person.member) : undefined,
  );
  const listing = $derived(findListing(snapshot.room.game));
  const shared = $derived(session.sharers.length > 0);
  /** Their session, if they are on this device. */
  const own = $derived(session.of(person.member));
  const isYou = $derived(!!own && !shared);
  const actions = $derived.by(() => {
    const maxSeats = listing?.seats.max ?? 0;
    const theirs = own?.snapshot ? ownActions(own.snapshot, maxSeats, shared) : [];
    const others = own && !snapshot.host ? [] : actionsOn(person, snapshot, maxSeats);
    const isNew = (action: Action): boolean => !theirs.some((own) => kindOf(own) === kindOf(action));
    return [...theirs.map((action) => ({ ...action, by: own })), ...others.filter(isNew)];
  });
  const tags = $derived(
    [
      own && (shared ? t('tag.here') : kitText('you')),
      person.member === snapshot.room.owner
        ? t('tag.host')
        : person.member === snapshot.room.host && t('tag.standIn'),
      snapshot.room.waiting.includes(person.member) && t('tag.waiting'),
      person.bot && (person.level ? t(`tag.${person.level}`) : t('tag.program')),
      person.covered && kitText('covered'),
      person.muted && t('tag.muted'),
      !person.connected && kitText('away'),
    ].filter((tag) => typeof tag === 'string'),
  );

  async function act({ order, by = session }: Action & { by?: RoomSession }): Promise<void> {
    if (order === 'request') {
      const why = explain(await session.admission.askFor(person.member));
      return why ? refuse(why) : undefined;
    }
    if (typeof order === 'object') return void (await by.send(order));
    const pass = randomHex(16);
    if (!(await by.send({ type: 'issue-pass', pass, member: person.member }))) return;
    if (order === 'pass') passLink = `${linkOn(await bases(), session.code)}#pass=${pass}`;
    else await session.admission.claimBeside(pass);
  }
</script>

<li>
  <div class="row person">
    <span class="row mark">
      {#if seat === undefined}<Eye />{:else}<SeatMark {seat} />{/if}
    </span>
    {#if seat !== undefined && listing?.seatLabel}<span class="tag">{listing.seatLabel(seat)}</span>{/if}
    <span class="row wrap grow words">
      <b class="clip" dir="auto" translate="no" {@attach keepsApart(person.name, snapshot.room.seats)}>
        {person.name}
      </b>
      {#each tags as tag (tag)}<span class="tag">{tag}</span>{/each}
    </span>
    {#if actions.length > 0 || isYou}
      <button
        class="button quiet icon small"
        aria-label={t('actionsFor', { name: person.name })}
        aria-expanded={open}
        onclick={() => (open = !open)}
      >
        <Ellipsis />
      </button>
    {/if}
  </div>
  {#if open && (actions.length > 0 || isYou)}
    <div class="row wrap actions">
      {#if own && !snapshot.room.tournament}
        <button class="button small" onclick={() => (renaming = true)}>
          <span class="clip">{t('rename')}</span>
        </button>
      {/if}
      {#if isYou}<YouButton label={t('otherDevice')} opens="link" /><YouButton
          label={t('chooseBadge')}
          opens="profile"
        /><YouButton label={t('notYou')} opens="leave" />{/if}
      {#each actions as action (action.label)}<SureButton
          label={action.label}
          grave={action.grave}
          onclick={() => act(action)}
        />{/each}
    </div>
  {/if}
  {#if renaming && own}
    <RenameDialog session={own} name={person.name} {isYou} onclose={() => (renaming = false)} />
  {/if}
  {#if request}
    <div class="row actions">
      <button class="button small primary" onclick={() => (answering = true)}>{t('request.row')}</button>
    </div>
    {#if answering}<RequestDialog {session} {snapshot} {request} onclose={() => (answering = false)} />{/if}
  {/if}
  {#if passLink}<SeatLink
      {session}
      {snapshot}
      {person}
      link={passLink}
      onclose={() => (passLink = undefined)}
    />{/if}
</li>

<style>
  li {
    border: 0.0625rem solid var(--line);
    border-radius: 0.7rem;
    animation: rise 0.3s;
  }
  .person {
    gap: 0.35rem;
    min-height: var(--target);
    padding-left: 0.6rem;
  }
  /* The tags go below a name that needs the room. */
  .words {
    gap: 0 0.35rem;
    line-height: 1.2;
  }
  .mark {
    font-size: 1.1em;
  }
  .icon,
  .primary {
    margin-left: auto;
  }
  .actions {
    gap: 0.35rem;
    padding: 0 0.5rem 0.5rem;
  }
</style>
