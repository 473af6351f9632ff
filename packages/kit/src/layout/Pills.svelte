<!-- The parts of a score, each with its name. -->
<script lang="ts">
  let { parts }: { parts: { label: string; points: number }[] } = $props();
</script>

<dl class="row wrap">
  {#each parts as { label, points } (label)}
    <div class="row tag">
      <dt>{label}</dt>
      <dd translate="no">{points}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    gap: 0.125rem 0.2rem;
  }
  div {
    gap: 0.3em;
    font-size: inherit;
    font-weight: 600;
  }
  dd {
    color: var(--ink);
    font-weight: 900;
  }
</style>
