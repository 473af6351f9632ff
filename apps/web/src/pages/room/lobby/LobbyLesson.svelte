<!-- A lesson taken while waiting. It gives way when the match starts, and says so, since the real board looks just like it. -->
<script lang="ts">
  import { Choice, Dialog } from '@tableside/kit';
  import type { LoadedGame } from '../../../games/games.ts';
  import Lesson from '../../../table/practice/Lesson.svelte';
  import { t } from '../../../words/practice.ts';

  interface Props {
    /** Undefined once the room is no longer waiting to play the game that the lesson began with. */
    game: LoadedGame | undefined;
    hasStarted: boolean;
    onleave: () => void;
  }
  let { game, hasStarted, onleave }: Props = $props();

  $effect(() => {
    if (!game && !hasStarted) onleave();
  });
</script>

{#if game}
  <Lesson {game} {onleave}><Choice class="button primary" onchoose={onleave}>{t('toRoom')}</Choice></Lesson>
{:else if hasStarted}
  <Dialog title={t('begun')} onclose={onleave}>
    <p>{t('begunHow')}</p>
    <Choice class="button primary" onchoose={onleave}>{t('toTable')}</Choice>
  </Dialog>
{/if}
