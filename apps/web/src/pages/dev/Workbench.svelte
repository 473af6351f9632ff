<!-- Every seat and a spectator side by side, under the designer's controls. -->
<script lang="ts">
  import { range, type Game, type GameFolder } from '@tableside/rules';
  import { untrack } from 'svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import { keep } from '../../platform/storage/kept.svelte.ts';
  import { arrange, WINDOWS } from './arrange.ts';
  import Controls from './Controls.svelte';
  import { Director } from './director.svelte.ts';
  import type { Look, Post } from './script.ts';
  import { NAMES } from './seat-table.svelte.ts';

  interface Props {
    game: LoadedGame;
    rules: Game;
    folder: GameFolder;
    onerror: (error: unknown) => void;
  }
  let { game, rules, folder, onerror }: Props = $props();
  const director = untrack(() => new Director(rules, folder, onerror));
  const shape = keep<string>('dev', 'window', 'tab');
  const chosen = keep<Look>('dev', 'look', 'tab');
  const look = $derived(chosen.value ?? { longNames: false, dark: false, revealed: false });
  const frame = $derived(WINDOWS[shape.value ?? 'Phone'] ?? { width: 0, height: 0 });
  const viewers = $derived([...range(director.script.seats), 'spectator' as const]);
  const room = $state({ width: 0, height: 0 });
  const { columns, scale } = $derived(arrange(viewers.length, frame, room));
  let main: HTMLElement;

  const tell = (to: MessageEvent['source']): void =>
    to?.postMessage({ script: director.script, look } satisfies Post, { targetOrigin: location.origin });

  function hear({ data, origin, source }: MessageEvent<Post>): void {
    if (origin !== location.origin) return;
    if ('ready' in data) tell(source);
    else if ('input' in data) director.play(data.input);
    else if ('error' in data) onerror(data.error);
  }

  $effect(() => main.querySelectorAll('iframe').forEach(({ contentWindow }) => tell(contentWindow)));
</script>

<svelte:window onmessage={hear} />
<svelte:head><title>{game.name} · Tableside dev</title></svelte:head>

<div class="bench">
  <Controls {game} {director} {shape} {look} onlook={(changes) => (chosen.value = { ...look, ...changes })} />
  <main
    bind:this={main}
    bind:clientWidth={room.width}
    bind:clientHeight={room.height}
    style:--columns={columns}
  >
    {#each viewers as viewer (viewer)}
      {const title = $derived(viewer === 'spectator' ? 'A spectator' : `Seat ${viewer}: ${NAMES[viewer]}`)}
      <figure>
        <figcaption class="soft clip">{title}</figcaption>
        <div style:width="{frame.width * scale}px" style:height="{frame.height * scale}px">
          <iframe
            {title}
            src="?as={viewer}"
            width={frame.width}
            height={frame.height}
            style:transform="scale({scale})"
          ></iframe>
        </div>
      </figure>
    {/each}
  </main>
</div>

<style>
  .bench {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
  main {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    place-content: center;
    gap: 0.25rem 0.5rem;
    overflow: hidden;
  }
  figcaption {
    width: 0;
    min-width: 100%;
    font-weight: 800;
  }
  figure div {
    overflow: clip;
    border-radius: 0.4rem;
    box-shadow: var(--lift);
  }
  iframe {
    border: 0;
    transform-origin: 0 0;
  }
</style>
