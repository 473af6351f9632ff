<!-- Says each event once, in sound and to a screen reader. What happened before this page opened is not said. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { GameUi, Table } from '../games/contract.ts';
  import { voiceOf } from '../games/voice.ts';
  import { sound } from '../sound/player.ts';
  import type { Sound } from '../sound/sounds.ts';
  import { text } from '../text.ts';
  import { isUrgent, secondsOf } from '../ui/time.ts';
  import { sentenceOf, soundOf } from './lines.ts';
  import type { RoomProps } from './session.svelte.ts';

  const KEPT = 12;

  let { session, snapshot, table, ui }: RoomProps & { table: Table; ui: GameUi } = $props();
  let said = $state.raw<{ words: string }[]>([]);
  let before = untrack(() => snapshot);

  function say(sentences: (string | undefined)[], sounds: (Sound | undefined)[]): void {
    const fresh = sentences.flatMap((words) => (words ? [{ words }] : []));
    if (fresh.length > 0) said = [...said.slice(-KEPT), ...fresh];
    sound(...new Set(sounds.filter((name) => name !== undefined)));
  }

  onMount(() =>
    session.listen(({ log, chat }) => {
      if (snapshot.room.game !== before.room.game) return;
      const voice = voiceOf(table);
      const heard = chat.filter(({ member }) => member !== snapshot.member);
      const sentences = [
        ...log.map((line) => sentenceOf(line, ui, voice)),
        ...heard.map(({ name, text: words }) => `${name}: ${words}`),
      ];
      const sounds = [
        ...log.map((line) => soundOf(line, ui, voice)),
        heard.length > 0 ? ('chat' as const) : undefined,
      ];
      if (snapshot.phase !== before.phase && snapshot.view !== null) {
        const { winners } = snapshot;
        if (winners || table.prompt.mine) sentences.push(table.prompt.says);
        if (winners) sounds.push(table.seat === null || winners.includes(table.seat) ? 'win' : 'loss');
        else if (before.room.status !== 'playing') sounds.push('round-start');
        else if (table.prompt.mine) sounds.push('turn');
      }
      before = snapshot;
      say(sentences, sounds);
    }),
  );

  const ticking = $derived(table.clock?.kind === 'game' || (table.clock !== null && table.prompt.mine));
  const lastSeconds = $derived(ticking && table.clock && isUrgent(table.clock) ? secondsOf(table.clock) : 0);
  $effect(() => {
    if (lastSeconds > 0)
      untrack(() => say([lastSeconds === 10 ? text.secondsLeft(10) : undefined], ['urgent']));
  });
</script>

<div class="sr-only" aria-live="polite" data-announcer>
  {#each said as line (line)}<p>{line.words}</p>{/each}
</div>
