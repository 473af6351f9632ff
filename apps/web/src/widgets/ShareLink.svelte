<!-- The ways to a room or a tournament: its code, a QR code and its link. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { inviteFragment } from '@tableside/protocol';
  import { preferences } from '../platform/storage/preferences.svelte.ts';
  import { basesOf, linkOn, reachOf } from '../platform/invitation.ts';
  import { server } from '../platform/server.svelte.ts';
  import CopyField from './CopyField.svelte';
  import QrCode from './QrCode.svelte';
  import Reach from './sharing/Reach.svelte';
  import { t } from '../words/people.ts';

  interface Props {
    code: string;
    section: 'r' | 't';
    invite?: string | null;
    /** It is read from across a room, and not pressed. */
    tv?: boolean;
  }
  let { code, section, invite, tv = false }: Props = $props();
  const choices = $derived(basesOf(server.info));
  const link = $derived(linkOn(choices, code, section) + inviteFragment(invite));
</script>

{#if invite}
  <p class="row soft"><Lock />{t('linkOnly')}</p>
{:else}
  <p class="display code" translate="no">
    <span class="sr-only">{t('code')}</span><span>{code.slice(0, 3)}</span><span>{code.slice(3)}</span>
  </p>
{/if}
{#await server.ask() then}
  <div class={['qr', { small: !tv && reachOf(link) === 'machine' }]}><QrCode {link} /></div>
  {#if !tv}
    {#key link}<CopyField value={link} label={t('link')} />{/key}
  {:else if !invite}
    <p class="soft address">{link.replace(/[rt]\/\w+$/, '')}</p>
  {/if}
  {#if choices.length > 1 && !tv}
    <label class="field soft">
      {t('network')}
      <select
        bind:value={
          () => choices.find((base) => link.startsWith(base)) ?? '',
          (base: string) => (preferences.base = base)
        }
      >
        {#each choices as base (base)}<option value={base}>{new URL(base).hostname}</option>{/each}
      </select>
    </label>
  {/if}
  <Reach {link} {tv} />
{/await}

<style>
  .code {
    display: flex;
    justify-content: center;
    gap: 0.35em;
    color: var(--accent);
    font-size: var(--code, 2.2rem);
    letter-spacing: 0.06em;
  }
  .qr {
    align-self: center;
  }
  .small {
    --qr: 6rem;
  }
  .address {
    font-size: var(--address, 0.875rem);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
