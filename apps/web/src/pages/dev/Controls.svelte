<script lang="ts">
  import { Dialog, type Kept, type Options } from '@tableside/kit';
  import { range } from '@tableside/rules';
  import Cover from '../../games/Cover.svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import OptionsForm from '../../games/OptionsForm.svelte';
  import LanguageSelect from '../../widgets/LanguageSelect.svelte';
  import { WINDOWS } from './arrange.ts';
  import type { Director } from './director.svelte.ts';
  import type { Look } from './script.ts';

  const LOOKS: [keyof Look, string][] = [
    ['dark', 'Dark'],
    ['longNames', 'Long names'],
    ['revealed', 'As in a replay'],
  ];

  interface Props {
    game: LoadedGame;
    director: Director;
    shape: Kept<string>;
    look: Look;
    onlook: (changes: Partial<Look>) => void;
  }
  let { game, director, shape, look, onlook }: Props = $props();
  const { script, match, dropped } = $derived(director);
  const { status } = $derived(match);
  let shown = $state<'box' | 'state'>();
</script>

<header class="row wrap">
  <h1>{game.name}</h1>
  <select
    aria-label="Players"
    value={script.seats}
    onchange={({ currentTarget }) => director.restart({ seats: Number(currentTarget.value) })}
  >
    {#each range(game.seats.max + 1).slice(game.seats.min) as seats (seats)}<option value={seats}>
        {seats} players
      </option>{/each}
  </select>
  <select
    aria-label="Window"
    value={shape.value ?? 'Phone'}
    onchange={({ currentTarget }) => (shape.value = currentTarget.value)}
  >
    {#each Object.keys(WINDOWS) as name (name)}<option>{name}</option>{/each}
  </select>
  <button class="button small" onclick={() => director.restart({ seed: script.seed + 1 })}>New match</button>
  <button class="button small" data-repeats disabled={match.steps === 0} onclick={() => director.undo()}>
    Undo
  </button>
  <button class="button small" data-repeats disabled={status.over} onclick={() => director.playBots(1)}>
    Bot's move
  </button>
  <button class="button small" disabled={status.over} onclick={() => director.playBots()}>
    Play to the end
  </button>
  {#if !status.over && status.timer}<button class="button small" onclick={() => director.play('timeout')}>
      Let time run out
    </button>{/if}
  <button class="button small" onclick={() => (shown = 'box')}>Cover and options</button>
  <button class="button small" onclick={() => (shown = 'state')}>State</button>
  {#if game.loadLesson}<a class="button small" href="?as=learner">Lesson</a>{/if}
  <LanguageSelect />
  {#each LOOKS as [name, label] (name)}
    <label class="row">
      <input type="checkbox" checked={look[name]} onchange={() => onlook({ [name]: !look[name] })} />{label}
    </label>
  {/each}
  <p class={['grow', dropped ? 'error' : 'soft']} role="status">
    Move {match.steps}{#if dropped}. The edited rules do not allow the next: {JSON.stringify(dropped)}{/if}
  </p>
</header>
{#if shown === 'box'}
  <Dialog title={game.name} onclose={() => (shown = undefined)}>
    <div class="cover"><Cover listing={game} /></div>
    <p>{game.words().line}</p>
    <OptionsForm
      listing={game}
      options={match.game.options.parse(script.options) as Options}
      onchange={(options) => director.restart({ options })}
    />
  </Dialog>
{:else if shown === 'state'}
  <Dialog title="The whole state, secrets included" wide onclose={() => (shown = undefined)}>
    <pre>{JSON.stringify(
        { seed: String(script.seed), status, state: match.state, inputs: script.inputs },
        null,
        2,
      )}</pre>
  </Dialog>
{/if}

<style>
  header {
    --target: 2.25rem;
    gap: 0.3rem;
    padding: 0.3rem 0.75rem;
    background: var(--card);
    box-shadow: var(--lift);
  }
  label {
    gap: 0.25rem;
    min-height: var(--target);
    margin-right: 0.3rem;
    font-size: 0.875rem;
  }
  h1 {
    margin-right: 0.3rem;
    font-size: 1.2rem;
  }
  header p {
    min-width: fit-content;
    text-align: right;
  }
  .cover {
    height: 10rem;
    overflow: hidden;
    border-radius: 0.7rem;
  }
</style>
