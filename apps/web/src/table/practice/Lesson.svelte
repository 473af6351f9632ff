<!-- A game's lesson. It fills the window. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import { loadFolder } from '../timeline.ts';
  import LessonBoard from './LessonBoard.svelte';

  interface Props {
    game: LoadedGame;
    onleave: () => void;
    /** The way on, at its end. */
    children: Snippet;
  }
  let { game, onleave, children: next }: Props = $props();
</script>

<Lazy load={Promise.all([game.loadLesson?.(), loadFolder(game.id)])}>
  {#snippet children([found, folder])}
    {const rules = $derived(folder?.versions[0])}
    {#if found && rules}<LessonBoard {game} {rules} lesson={found.lesson} {onleave} {next} />{/if}
  {/snippet}
</Lazy>
