<!-- Tells the host who is asking for a seat back. Friends who have all come to a new address are let in with one press. -->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { listed } from '@tableside/kit';
  import { innerWidth } from 'svelte/reactivity/window';
  import { t } from '../../../words/asides.ts';
  import { grant, uncontested } from '../people/granting.ts';
  import { nameIn } from '../people/people.ts';
  import RequestDialog from '../people/RequestDialog.svelte';
  import { keepSaying, type AsideProps } from './aside.svelte.ts';

  /** Roughly how long a list of names the top bar has room for, by the window's width. */
  const LETTERS_PER_PIXEL = 0.05;

  let { session, snapshot, say }: AsideProps = $props();
  const { room } = $derived(snapshot);
  let granting = $state.raw<string[]>([]);
  /** The requests that are being gone through one by one. */
  let chosen = $state.raw<string[]>([]);
  const open = $derived(room.requests.filter(({ id }) => !granting.includes(id)));
  const asked = $derived(open.find(({ id }) => chosen.includes(id)));

  async function grantAll(ids: string[]): Promise<void> {
    granting = [...granting, ...ids];
    await Promise.all(ids.map((id) => grant(session, id)));
    granting = granting.filter((id) => !ids.includes(id));
  }

  keepSaying(
    (notice) => say(notice),
    () => {
      const [first] = open;
      if (!first) return { kind: 'stall', says: t('request.granting') };
      const answer = { label: t('request.answer'), act: () => (chosen = open.map(({ id }) => id)) };
      const plain = uncontested(open, snapshot);
      const ids = plain.map(({ id }) => id);
      const names = listed(plain.map(({ member }) => nameIn(room, member)));
      if (ids.length < 2)
        return {
          kind: 'stall',
          says: t('request.one', { name: nameIn(room, first.member) }),
          action: answer,
        };
      return {
        kind: 'stall',
        says:
          names.length <= LETTERS_PER_PIXEL * (innerWidth.current ?? 0)
            ? t('request.named', { names })
            : t('request.many', { count: ids.length }),
        action: { label: t('request.all'), act: () => void grantAll(ids) },
        other: { ...answer, label: t('request.each'), icon: ListChecks },
      };
    },
  );
</script>

{#if asked}
  {#key asked.id}<RequestDialog {session} {snapshot} request={asked} onclose={() => (chosen = [])} />{/key}
{/if}
