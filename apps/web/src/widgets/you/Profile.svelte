<script lang="ts">
  import { Dialog, refuse, SeatMark } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import { BADGES, type Profile } from '@tableside/protocol';
  import { onMount } from 'svelte';
  import { person } from '../../sessions/person.svelte.ts';
  import { t as common } from '../../words/common.ts';
  import { t as peopleText } from '../../words/people.ts';
  import { t } from '../../words/you.ts';
  import YouButton from '../YouButton.svelte';
  import Devices from './Devices.svelte';

  const SEAT_COLOURS = 6;

  let { onclose }: { onclose: () => void } = $props();
  const { me } = $derived(person);
  const name = $derived(me?.name);

  async function change(profile: Profile): Promise<void> {
    const changed = await person.refresh(profile);
    if (changed?.ok === false) refuse(explain(changed.error));
  }

  onMount(() => void person.become());
</script>

<Dialog title={common('you')} {onclose}>
  {#if me}
    <div class="badges" role="group" aria-label={t('badge')}>
      {#each BADGES as badge, index (badge)}
        <button
          class="button icon"
          aria-label={t(`badge.${badge}`)}
          title={t(`badge.${badge}`)}
          aria-pressed={me.badge === badge}
          onclick={() => change({ badge: me.badge === badge ? null : badge })}
        >
          <SeatMark seat={index % SEAT_COLOURS} {badge} />
        </button>
      {/each}
    </div>
    <p class="soft">{t('badge.how')}</p>
    <label class="field">
      <b>{t('name')}</b>
      <input
        class="grow"
        value={name}
        dir="auto"
        autocomplete="nickname"
        onchange={({ currentTarget }) => change({ name: currentTarget.value })}
      />
    </label>
    <Devices devices={me.devices} />
    <div class="row wrap">
      <YouButton class="button small primary" label={peopleText('otherDevice')} opens="link" />
      <YouButton label={peopleText('recoveryCode')} opens="code" />
      <YouButton label={peopleText('haveCode')} opens="recover" />
      <YouButton label={peopleText('notYou')} opens="leave" />
    </div>
  {:else}
    <p role="status">{t('waiting')}</p>
  {/if}
</Dialog>

<style>
  .badges {
    --mark: 2.2rem;
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .badges [aria-pressed='true'] {
    outline: 0.1875rem solid var(--accent);
    background: var(--glow);
  }
</style>
