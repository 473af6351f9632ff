<script lang="ts">
  import { t as common } from '../words/common.ts';
  import { t } from '../words/people.ts';

  let { link }: { link: string } = $props();

  /** The encoder is loaded only here, since most pages never show a code. */
  async function draw(text: string): Promise<{ size: number; squares: string }> {
    const { data, size } = (await import('uqr')).encode(text, { border: 3 });
    return {
      size,
      squares: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }
</script>

{#await draw(link)}
  <svg viewBox="0 0 1 1" aria-hidden="true"></svg>
{:then { size, squares }}
  <svg viewBox="0 0 {size} {size}" role="img" aria-label={t('qrCode', { link })}><path d={squares} /></svg>
{:catch}
  <p class="soft">{common('loadFailedWhy')}</p>
{/await}

<style>
  svg {
    display: block;
    width: var(--qr, 11rem);
    border-radius: 0.6rem;
    background: #fff;
    fill: #111;
    shape-rendering: crispEdges;
  }
</style>
