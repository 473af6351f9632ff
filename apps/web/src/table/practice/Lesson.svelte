<!-- A game's lesson. It fills the window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import { loadFolder } from '../timeline.ts';
  import LessonBoard from './LessonBoard.svelte';

  interface Props {
    game: LoadedGame;
    /** The step at which it opens. */
    from?: number;
    onstep?: (index: number) => void;
    onleave: () => void;
    /** The way on, at its end. */
    children: Snippet;
  }
  let { game, from = 0, onstep = () => undefined, onleave, children: next }: Props = $props();
  /** Going back lays the board afresh, so it is a new object each time. */
  let start = $derived({ from });
</script>

<Lazy load={Promise.all([game.loadLesson?.(), loadFolder(game.id, game.kept)])}>
  {#snippet children([found, folder])}
    {const rules = $derived(folder?.versions[0])}
    {#if found && rules}{#key start}<LessonBoard
          {game}
          {rules}
          lesson={found.lesson}
          from={start.from}
          {onstep}
          onback={(index) => (start = { from: index })}
          {onleave}
          {next}
        />{/key}{/if}
  {/snippet}
</Lazy>
