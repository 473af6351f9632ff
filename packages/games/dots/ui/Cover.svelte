<script lang="ts">
  const ROWS = ['1001001', '0100110', '1111111', '0010010', '1001100'];
</script>

<svg viewBox="0 0 320 190" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect width="320" height="190" fill="#fff3cf" />
  <g transform="rotate(-9 160 95)">
    <rect x="-30" y="69" width="380" height="52" fill="#ffd566" />
    {#each ROWS as row, y (y)}
      {#each row as dot, x (x)}
        <g transform="translate({x * 54 - 2} {y * 54 - 13})">
          {#if dot === '1'}
            <circle r="21" cy="2.5" fill="#0d6b39" /><circle r="21" fill="#1fa75c" /><path
              d="M-9 0l6 7 12-14"
              stroke="#fff"
            />
          {:else}
            <circle r="18.5" fill="#fffcf6" stroke="#e5533f" /><path d="M-6-6 6 6M6-6-6 6" stroke="#e5533f" />
          {/if}
        </g>
      {/each}
    {/each}
  </g>
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  path {
    fill: none;
  }
</style>
