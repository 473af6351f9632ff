<!-- The page of `tableside dev`. It is for a designer, and so is in English, as the command line is. -->
<script lang="ts">
  import { Toast } from '@tableside/kit/shell';
  import { at, type Game, type GameFolder } from '@tableside/rules';
  import { loadGame, type LoadedGame } from '../../games/games.ts';
  import { offeredIds } from '../../games/outside/shelf.ts';
  import { preferences } from '../../platform/storage/preferences.svelte.ts';
  import Lesson from '../../table/practice/Lesson.svelte';
  import { loadFolder } from '../../table/timeline.ts';
  import { followTheme } from '../../widgets/theme.svelte.ts';
  import Faults from './Faults.svelte';
  import SeatFrame from './SeatFrame.svelte';
  import Workbench from './Workbench.svelte';

  const viewer = new URLSearchParams(location.search).get('as');
  const [id] = offeredIds();
  let faults = $state<Faults>();

  async function load(): Promise<{ game: LoadedGame; folder: GameFolder; rules: Game } | undefined> {
    if (!id) return undefined;
    const [game, folder] = await Promise.all([loadGame(id), loadFolder(id)]);
    return folder && { game, folder, rules: at(folder.versions, 0) };
  }

  followTheme();
  // One sound is enough for each move.
  if (window !== parent && viewer !== '0') preferences.muted = true;
</script>

{#await load().catch(reportError) then loaded}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if !loaded}
      <!-- The faults say why. -->
    {:else if viewer === 'learner'}
      <Lesson game={loaded.game} onleave={() => location.assign('/')}>
        <a class="button primary" href="/">Back to the seats</a>
      </Lesson>
    {:else if viewer}
      <SeatFrame
        game={loaded.game}
        rules={loaded.rules}
        seat={viewer === 'spectator' ? null : Number(viewer)}
      />
    {:else}
      <Workbench {...loaded} onerror={(error) => faults?.add(String(error))} />
    {/if}
  </svelte:boundary>
{/await}
{#if window === parent}<Faults bind:this={faults} hasGame={id !== undefined} />{/if}
<Toast />
