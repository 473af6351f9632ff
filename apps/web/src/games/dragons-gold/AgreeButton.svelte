<!-- Agrees only to the split that was on screen, and had been for a moment, when the press began. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { sizeOf, type Negotiation } from '@tableside/rules/dragons-gold';
  import Choice from '../../ui/Choice.svelte';
  import { refuse } from '../../ui/toast.svelte.ts';
  import { making, type CaveTable } from './table.ts';
  import { text } from './text.ts';

  const LOOK_MS = 1000;

  let { table, seat, negotiation }: { table: CaveTable; seat: number; negotiation: Negotiation } = $props();
  const { deal, pile, agreed, lastChange } = $derived(negotiation);
  let lookedAt = $state<number>();
  let pressedOn: number | undefined;
  const seen = $derived(lastChange?.seat === seat || lookedAt === deal ? deal : undefined);
  const agreeing = $derived(making(table, { type: 'agree', deal }));
  const why = $derived.by(() => {
    if (sizeOf(pile) > 0) return text.pileFirst;
    if (agreed.includes(seat)) return text.alreadyAgreed;
    return agreeing.why ?? (seen === undefined ? text.justChanged : undefined);
  });

  $effect(() => {
    const shown = deal;
    const timer = setTimeout(() => (lookedAt = shown), LOOK_MS);
    return () => clearTimeout(timer);
  });

  function agree(): void {
    if ((pressedOn ?? deal) === deal) agreeing.onchoose();
    else refuse(text.justChanged);
    pressedOn = undefined;
  }
  const press = (): void => void (pressedOn = seen ?? -1);
</script>

<Choice
  class="button primary"
  {why}
  onchoose={agree}
  onpointerdown={press}
  onkeydown={({ repeat }) => repeat || press()}
>
  <Check />{agreed.includes(seat) ? text.agreed : text.agree}
</Choice>
