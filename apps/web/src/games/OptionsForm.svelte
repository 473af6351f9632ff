<script lang="ts">
  import type { Listing, Mode, Options } from '@tableside/kit';

  interface Props {
    listing: Listing;
    options: Options;
    disabled?: boolean;
    onchange: (options: Options) => void;
  }
  let { listing, options, disabled = false, onchange }: Props = $props();
  const { modes, fields } = $derived(listing.words());
  const id = $props.id();
  const set = (changes: Options): void => onchange({ ...options, ...changes });
  const isSet = (some: Options): boolean =>
    Object.entries(some).every(([key, value]) => options[key] === value);

  /** What was usual for the old mode gives way to what is usual for the new one. What was chosen stays. */
  function choose(mode: Mode): void {
    const wasUsual = isSet(modes.find((each) => isSet(each.options))?.usual ?? {});
    set({ ...(wasUsual && mode.usual), ...mode.options });
  }
</script>

<fieldset class="stack" {disabled}>
  {#if modes.length > 0}
    <div class="modes">
      {#each modes as mode (mode.name)}
        {const checked = $derived(isSet(mode.options))}
        <label class={{ checked }}>
          <span class="row display">
            <input type="radio" name={id} {checked} onchange={() => choose(mode)} />{mode.name}
          </span>
          <span class="soft">{mode.line}</span>
        </label>
      {/each}
    </div>
  {/if}
  {#each fields as field (field.option)}
    {const value = $derived(options[field.option])}
    <label class="field">
      {field.label}
      {#if 'toggle' in field}
        <input
          type="checkbox"
          checked={value === true}
          onchange={({ currentTarget }) => set({ [field.option]: currentTarget.checked })}
        />
      {:else}
        <select
          {value}
          onchange={({ currentTarget }) => set({ [field.option]: Number(currentTarget.value) })}
        >
          {#each new Set([...field.choices, Number(value)]) as choice (choice)}<option value={choice}>
              {choice}
            </option>{/each}
        </select>
      {/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    gap: 0.15rem;
  }
  .modes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin-bottom: 0.25rem;
  }
  .modes label {
    display: grid;
    /* All side by side, or else one above another. */
    flex: 1 1 calc((16.5rem - 100%) * 999);
    min-width: 0;
    align-content: start;
    gap: 0.2rem;
    padding: 0.45rem 0.35rem;
    border: 0.125rem solid var(--line);
    border-radius: 0.7rem;
    cursor: pointer;

    overflow-wrap: anywhere;
  }
  .modes .checked {
    border-color: var(--accent);
    background: var(--sunk);
  }
  .modes .row {
    flex-wrap: wrap;
    gap: 0 0.25rem;
  }
  .modes input {
    margin: 0;
  }
  @media (forced-colors: active) {
    .modes .checked {
      border-color: Highlight;
    }
  }
  .soft {
    font-size: 0.8rem;
    line-height: 1.25;
  }
</style>
