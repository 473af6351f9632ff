<!-- The viewer's own strip. While they have their eye on a number, it shows what adding that would tell. -->
<script lang="ts">
  import { cluesAfter, cluesOf, type View } from '../../rules/index.ts';
  import { t } from '../text.ts';
  import { cellsOf } from './cells.ts';
  import Strip from './Strip.svelte';

  let { view, seat, eyed }: { view: View; seat: number; eyed: number | undefined } = $props();
  const number = $derived(eyed === undefined || view.numbers?.includes(eyed) ? undefined : eyed);
  const label = $derived(number === undefined ? t('known') : t('knownIf', { number }));
</script>

<div class={{ supposed: number !== undefined }}>
  <p class="clip" aria-hidden="true">{label}</p>
  <Strip
    {label}
    cells={cellsOf(number === undefined ? cluesOf(view, seat) : cluesAfter(view, seat, number))}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.25rem 0.125rem 0.3rem;
    border-radius: 0.6rem;
    background: var(--sunk);
  }
  p {
    font-size: max(0.75rem, 2.8cqh);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }
  .supposed {
    outline: 0.125rem dashed var(--accent);
    outline-offset: -0.0625rem;
  }
  @media (--compact) {
    div {
      gap: 0;
      padding: 0 0 0.1875rem;
    }
  }
</style>
