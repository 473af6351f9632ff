<!-- Starts the next tournament of a series from this one. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { untrack } from 'svelte';
  import { go } from '../../../platform/router.svelte.ts';
  import { remember } from '../../../platform/storage/tournaments.ts';
  import { person } from '../../../sessions/person.svelte.ts';
  import { tournamentApi, type TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import { Creation } from '../../../widgets/creation.svelte.ts';
  import CreationFault from '../../../widgets/CreationFault.svelte';
  import Switch from '../../../widgets/Switch.svelte';
  import { t } from '../../../words/tournament.ts';

  let { session, tournament, onclose }: TournamentProps & { onclose: () => void } = $props();
  /** "Club night 1" is followed by "Club night 2". */
  let name = $state(
    untrack(() => tournament.name).replace(/\b\d{1,2}$/, (number) => String(Number(number) + 1)),
  );
  let newSeason = $state(false);
  const creation = new Creation();

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { code, memory } = session;
    const created = await creation.attempt((keys) =>
      person.take((person) =>
        tournamentApi.createNext(code, memory.organiser ?? '', { name, newSeason, ...keys, person }),
      ),
    );
    if (!created) return;
    remember(created.code, { organiser: created.token, name });
    go(`t/${created.code}`);
  }
</script>

<Dialog title={t('next')} {onclose}>
  <form class="stack" onsubmit={create}>
    <p>{t('next.how')}</p>
    <label class="field">
      <b>{t('create.name')}</b><input class="grow" dir="auto" bind:value={name} />
    </label>
    <Switch
      label={t('next.newSeason')}
      detail={t('next.newSeason.how')}
      on={newSeason}
      onchange={(on) => (newSeason = on)}
    />
    <CreationFault {creation} />
    <button class="button primary">{t('create.now')}</button>
  </form>
</Dialog>
