<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Tv from '@lucide/svelte/icons/tv';
  import type { Room } from '@tableside/protocol';
  import { preferences } from '../preferences.svelte.ts';
  import CopyField from '../ui/CopyField.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import { bases, inviteFragment, isLoopback, linkOn, pageOf } from '../room/invitation.ts';
  import { t } from './text.ts';

  let { room, tv = false }: { room: Room; tv?: boolean } = $props();
  const { code, invite } = $derived(room);
</script>

<section class="stack">
  <h2>{tv ? t('scan') : t('invite')}</h2>
  {#if invite}
    <p class="row soft"><Lock />{t('linkOnly')}</p>
  {:else}
    <p class="display code" translate="no">
      <span class="sr-only">{t('code')}</span><span>{code.slice(0, 3)}</span><span>{code.slice(3)}</span>
    </p>
  {/if}
  {#await bases() then choices}
    {const link = $derived(linkOn(choices, code) + inviteFragment(invite))}
    <div class={['qr', { small: isLoopback(link) }]}><QrCode {link} /></div>
    {#if !tv}
      {#key link}<CopyField value={link} label={t('link')} />{/key}
    {:else if !invite}
      <p class="soft address">{link.replace(/r\/\w+$/, '')}</p>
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
    {#if !tv}<a class="button small quiet" href={pageOf(room, 'tv')} target="_blank"><Tv />{t('tv')}</a>{/if}
  {/await}
</section>

<style>
  section {
    justify-content: space-between;
    gap: 0.45rem;
  }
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
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
