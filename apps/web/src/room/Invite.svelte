<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { BASE } from '../router.svelte.ts';
  import CopyField from '../ui/CopyField.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import { isLoopback, roomLink } from './invitation.ts';
  import { t } from './text.ts';

  let { code, tv = false }: { code: string; tv?: boolean } = $props();
  const loading = $derived(roomLink(code));
</script>

<section class="stack">
  <h2>{tv ? t('scan') : t('invite')}</h2>
  <p class="display code" translate="no">
    <span class="sr-only">{t('code')}</span><span>{code.slice(0, 3)}</span><span>{code.slice(3)}</span>
  </p>
  {#await loading then link}
    <div class={['qr', { small: isLoopback(link) }]}><QrCode {link} /></div>
    {#if tv}<p class="soft address">{link.replace(/r\/\w+$/, '')}</p>{:else}<CopyField
        value={link}
        label={t('link')}
      />{/if}
    {#if isLoopback(link)}<p class="soft error">{t('unreachable')}</p>{/if}
    {#if !tv}<a class="button small quiet" href="{BASE}r/{code}/tv" target="_blank"><Tv />{t('tv')}</a>{/if}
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
