<!-- The ways to a room or a tournament: its code, a QR code and its link. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { preferences } from '../platform/storage/preferences.svelte.ts';
  import { bases, inviteFragment, isLoopback, linkOn } from '../platform/invitation.ts';
  import CopyField from './CopyField.svelte';
  import QrCode from './QrCode.svelte';
  import { t } from '../words/people.ts';

  interface Props {
    code: string;
    section: 'r' | 't';
    invite?: string | null;
    /** It is read from across a room, and not pressed. */
    tv?: boolean;
  }
  let { code, section, invite, tv = false }: Props = $props();
</script>

{#if invite}
  <p class="row soft"><Lock />{t('linkOnly')}</p>
{:else}
  <p class="display code" translate="no">
    <span class="sr-only">{t('code')}</span><span>{code.slice(0, 3)}</span><span>{code.slice(3)}</span>
  </p>
{/if}
{#await bases() then choices}
  {const link = $derived(linkOn(choices, code, section) + inviteFragment(invite))}
  <div class={['qr', { small: !tv && isLoopback(link) }]}><QrCode {link} /></div>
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
  {#if isLoopback(link)}<p class="soft error">{t('unreachable')}</p>{/if}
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
