<script lang="ts">
  import DotFigure from './DotFigure.svelte';

  const ROWS = ['1001001', '0100110', '1111111', '0010010', '1001100'];
</script>

<svg viewBox="0 0 320 190" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect width="320" height="190" fill="#fff3cf" />
  <g transform="rotate(-9 160 95)">
    <rect x="-30" y="69" width="380" height="52" fill="#ffd566" />
    {#each ROWS as row, y (y)}
      {#each row as dot, x (x)}
        <g transform="translate({x * 54 - 2} {y * 54 - 13})">
          <DotFigure green={dot === '1'} />
        </g>
      {/each}
    {/each}
  </g>
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
</style>
