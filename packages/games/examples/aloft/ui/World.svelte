<script lang="ts">
  import Landscape from './art/Landscape.svelte';
</script>

<Landscape />

<style>
  :global(:root[data-world='aloft']) {
    --paper: #e9f5fc;
    --card: #fffdf6;
    --sunk: #dcebf4;
    --line: #b3cbdb;
    --ink: #1c2b45;
    --soft: #465873;
    --accent: #1c5aa8;
    --on-accent: #fff;
    --card-back: #27508f;
  }
  :global(:root[data-world='aloft'][data-theme='dark']) {
    --paper: #191a3a;
    --card: #26284f;
    --sunk: #14152f;
    --line: #4a4d80;
    --ink: #f6f1ff;
    --soft: #c3c2e4;
    --accent: #ffb277;
    --on-accent: #2b1503;
    --sky: #191c4d;
    --haze: #b5647a;
    --hill: #1c4040;
    --rope: #e3c79c;
    --dusk: 1;
  }
</style>
