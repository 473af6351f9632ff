<script lang="ts">
  // A bright sky of dots, and the colours of everything on it.
</script>

<div></div>

<style>
  :global(:root[data-world='dots']) {
    --paper: #5b7cfa;
    --card: #fff;
    --sunk: #ebefff;
    --line: #c9d3f5;
    --ink: #1b2150;
    --soft: #4f578a;
    --accent: #3a45c9;
    --on-accent: #fff;
    --glow: #fff2bd;
    --shade: rgb(20 25 110 / 0.25);
    --sky: linear-gradient(135deg, #4fc3f7, #5b7cfa 50%, #9b6bf2);
  }
  :global(:root[data-world='dots'][data-theme='dark']) {
    --paper: #141842;
    --card: #1e2250;
    --sunk: #14173b;
    --line: #3b4284;
    --ink: #f2f4ff;
    --soft: #b9c0ee;
    --accent: #a5b4ff;
    --on-accent: #12163d;
    --glow: #453d33;
    --shade: rgb(0 0 0 / 0.45);
    --unlit: #7a3f45;
    --socket: #38202c;
    --sky: linear-gradient(135deg, #0b2a52, #141842 50%, #2e1458);
  }
  div {
    height: 100%;
    background:
      radial-gradient(circle, #ffffff2e 0.28rem, transparent 0.32rem) 0 0 / 1.75rem 1.75rem,
      var(--sky);
  }
</style>
