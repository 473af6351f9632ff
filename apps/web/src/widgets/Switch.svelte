<!-- A setting that is on or off, with a line that says what it does. -->
<script lang="ts">
  interface Props {
    label: string;
    detail: string;
    on: boolean;
    onchange: (on: boolean) => void;
  }
  let { label, detail, on, onchange }: Props = $props();
  const id = $props.id();
</script>

<label class="field">
  <span><b id="{id}-label">{label}</b><span class="soft" {id}>{detail}</span></span>
  <input
    type="checkbox"
    aria-labelledby="{id}-label"
    aria-describedby={id}
    bind:checked={() => on, onchange}
  />
</label>

<style>
  b,
  .soft {
    display: block;
    line-height: 1.2;
  }
  input {
    flex: none;
  }
</style>
