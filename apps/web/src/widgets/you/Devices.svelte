<script lang="ts">
  import { refuse } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { Device } from '@tableside/protocol';
  import { peopleApi } from '../../platform/router.svelte.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import { t } from '../../words/you.ts';
  import Confirm from '../Confirm.svelte';
  import { asPerson } from './account.ts';
  import { nameOf } from './device-name.ts';

  let { devices }: { devices: Device[] } = $props();

  async function signOut({ id }: Device): Promise<void> {
    const done = await asPerson((token) => peopleApi.signOut(token, id));
    if (!done.ok) refuse(explain(done.error));
    await person.refresh();
  }
</script>

<h3>{t('devices')}</h3>
<ul>
  {#each devices.toSorted((a, b) => Number(b.current) - Number(a.current)) as device (device.id)}
    <li class="row">
      <p class="grow">
        <b>{nameOf(device)}</b>
        <span class="soft">
          {device.current ? t('device.this') : t('device.seen', { at: device.seenAt })}
        </span>
      </p>
      {#if !device.current}
        <Confirm
          label={t('signOut')}
          title={t('signOut.device', { device: nameOf(device) })}
          how={t('signOut.how')}
          onconfirm={() => signOut(device)}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    min-height: var(--target);
    padding-block: 0.2rem;
    border-top: 0.0625rem solid var(--line);
  }
  p {
    display: grid;
    line-height: 1.2;
  }
</style>
