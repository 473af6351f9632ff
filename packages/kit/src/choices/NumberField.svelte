<!-- Makes a move from a typed number. A digit typed at the table lands here, and only Enter here plays it. -->
<script lang="ts" generics="Move">
  import type { Table } from '../contract.ts';
  import { isDigit, readNumber } from '../input/digits.ts';
  import { restFocus } from '../input/focus.ts';
  import { isTextField, presses } from '../input/guard.ts';
  import { clearRefusal, refuse } from '../layout/toast.svelte.ts';
  import type { Plan } from './plan.svelte.ts';

  interface Props {
    table: Pick<Table<unknown, Move>, 'why' | 'play'>;
    plan?: Plan<Move>;
    label: string;
    /** The move for a number, if there is one. */
    moveFor: (number: number) => Move | undefined;
    /** What is said of anything else. */
    invalid: string;
    /** The number so far, for the board to point out. */
    number?: number;
  }
  let { table, plan, label, moveFor, invalid, number = $bindable() }: Props = $props();
  let input: HTMLInputElement;
  let typed = $state('');

  function type(text: string): void {
    typed = text;
    number = readNumber(text);
    // Whoever types another number has thought better of the one that they chose ahead.
    if (text !== '') plan?.cancel();
  }

  function catchDigit({ key, target, timeStamp, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    // Whatever is typed in a dialog, or beside the chat, is not meant for the board.
    const elsewhere = isTextField(target) || (target as Element).closest('dialog, aside');
    if (ctrlKey || metaKey || altKey || elsewhere) return;
    if (isDigit(key) && !presses.inSentence(timeStamp)) input.focus();
  }

  function make(move: Move): void {
    const why = (plan ?? table).why(move);
    if (why) return refuse(why);
    clearRefusal();
    if (plan?.open) plan.set(move);
    else table.play(move);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim() === '') return;
    const move = number === undefined ? undefined : moveFor(number);
    if (move === undefined) refuse(invalid);
    else make(move);
    type('');
    restFocus();
  }
</script>

<svelte:window onkeydown={catchDigit} />

<form onsubmit={submit}>
  <input
    bind:this={input}
    bind:value={() => typed, type}
    aria-label={label}
    placeholder={label}
    inputmode="numeric"
    autocomplete="off"
    onblur={() => type('')}
    onkeydown={({ key }) => key === 'Escape' && restFocus()}
  />
</form>

<style>
  input {
    display: block;
    width: 9.5rem;
    text-align: center;
  }
  /* Where room is short and a keyboard is rare, it appears with the first digit. */
  @media (--compact) {
    input {
      width: 4rem;
    }
    input:not(:focus) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
