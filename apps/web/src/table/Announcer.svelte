<!-- Says each event once, in sound and to a screen reader, as the queue reaches it. Earlier events are not said. -->
<script lang="ts">
  import { isUrgent, voiceOf, type Sound } from '@tableside/kit';
  import { kitText, secondsOf, sound, spokenLocale } from '@tableside/kit/shell';
  import { untrack } from 'svelte';
  import { soundOf } from './queue/lines.ts';
  import type { PacedTable } from './queue/paced-table.svelte.ts';
  import type { Progress } from './queue/queue.ts';

  const KEPT = 12;
  /** When the queue skips, only the last few of its sounds are heard. */
  const SOUNDS_AT_ONCE = 3;

  let { table }: { table: PacedTable | undefined } = $props();
  let said = $state.raw<{ words: string }[]>([]);

  let wasLent: boolean | undefined;

  export function say(sentences: (string | undefined)[], sounds: (Sound | undefined)[]): void {
    const fresh = sentences.flatMap((words) => (words ? [{ words }] : []));
    if (fresh.length > 0) said = [...said.slice(-KEPT), ...fresh];
    sound(...[...new Set(sounds.filter((each) => each !== undefined))].slice(-SOUNDS_AT_ONCE));
  }

  export function unsay(): void {
    said = [];
  }

  function follow(followed: PacedTable): () => void {
    let asked = followed.showing.phase;
    // What was said to one player of a shared device must not be left for the next.
    if (followed.lent || wasLent) said = [{ words: followed.prompt.says }];
    wasLent = followed.lent;
    return followed.onProgress(({ begun, told }: Progress) => {
      const { showing, prompt, winners, seat, ui } = followed;
      const sentences = told.map((line) => followed.sentenceOf(line));
      const sounds = begun.map((line) => soundOf(line, ui, voiceOf(followed)));
      if (!showing.behind && showing.phase !== asked) {
        asked = showing.phase;
        if (winners || prompt.mine) sentences.push(prompt.says);
        if (winners) sounds.push(seat === null || winners.includes(seat) ? 'win' : 'loss');
        else if (prompt.mine) sounds.push('turn');
      }
      say(sentences, sounds);
    });
  }

  // A screen reader can go back to these lines, and would read them in the wrong voice.
  $effect(() => void (spokenLocale() && unsay()));
  $effect(() => {
    const followed = table;
    return followed && untrack(() => follow(followed));
  });

  const clock = $derived(table?.clock?.kind === 'game' || table?.prompt.mine ? table.clock : null);
  const seconds = $derived(clock && isUrgent(clock) ? secondsOf(clock) : 0);
  $effect(() => {
    if (seconds > 0)
      untrack(() => say([seconds === 10 ? kitText('secondsLeft', { seconds }) : undefined], ['urgent']));
  });
</script>

<div class="sr-only" aria-live="polite" data-announcer>
  {#each said as line (line)}<p>{line.words}</p>{/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
