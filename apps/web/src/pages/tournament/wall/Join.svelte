<!-- The way in for latecomers, where no table has left a place for it. -->
<script lang="ts">
  import { basesOf, linkOn } from '../../../platform/invitation.ts';
  import { server } from '../../../platform/server.svelte.ts';
  import QrCode from '../../../widgets/QrCode.svelte';
  import { t } from '../../../words/people.ts';

  let { code }: { code: string } = $props();
  const link = $derived(linkOn(basesOf(server.info), code, 't'));
</script>

<section class="panel" aria-label={t('scan')}>
  {#await server.ask() then}
    <QrCode {link} />
    <p class="display code" translate="no">
      <span class="sr-only">{t('code')}</span><span>{code.slice(0, 3)}</span><span>{code.slice(3)}</span>
    </p>
    <p class="address">{link.replace(/t\/\w+$/, '')}</p>
  {/await}
</section>

<style>
  section {
    --qr: 7em;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    place-items: center;
    gap: 0 0.5em;
    padding: 0.4em;
  }
  .code {
    display: flex;
    flex-direction: column;
    align-items: center;
    color: var(--accent);
    font-size: 2.6em;
    letter-spacing: 0.06em;
  }
  .address {
    grid-column: span 2;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
</style>
