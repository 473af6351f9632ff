// All that a game's screens may import, besides Svelte and their own folder. docs/boards.md says how to use it,
// and nothing in it may be taken away.
export { at, best, range, sum, type Judgement, type Problem, type Seat } from '@tableside/rules';
export type * from './contract.ts';
export type * from './lesson.ts';

export { default as Choice } from './choices/Choice.svelte';
export { draggable } from './choices/drag.ts';
export { default as DropZone } from './choices/DropZone.svelte';
export { default as NumberField } from './choices/NumberField.svelte';
export { Plan } from './choices/plan.svelte.ts';

export { default as Card } from './cards/Card.svelte';
export { default as Deck } from './cards/Deck.svelte';
export { default as Discard } from './cards/Discard.svelte';
export { default as Hand } from './cards/Hand.svelte';

export { default as Countdown } from './layout/Countdown.svelte';
export { default as Dialog } from './layout/Dialog.svelte';
export { default as Layout } from './layout/Layout.svelte';
export { default as More } from './layout/More.svelte';
export { default as Pills } from './layout/Pills.svelte';
export { default as RuleCard } from './layout/RuleCard.svelte';
export { default as Scene } from './layout/Scene.svelte';
export { isUrgent } from './layout/time.ts';
export { refuse } from './layout/toast.svelte.ts';

export { leadersOf } from './players/leaders.ts';
export { default as Plate } from './players/Plate.svelte';
export { default as PlayerName } from './players/PlayerName.svelte';
export { default as SeatFigure } from './players/SeatFigure.svelte';
export { default as SeatMark } from './players/SeatMark.svelte';

export { default as Art } from './art/Art.svelte';
export { motionMs } from './art/motion.ts';
export { circle, polygon, seatColour } from './art/shapes.ts';
export { travelsFrom } from './art/travel.ts';

export { runOf, type Note, type Sound } from './sounds/sounds.ts';

export { lean } from './words/lean.ts';
export { gameTranslator as translator, listed, phraseOf, type Values } from './words/translator.svelte.ts';
export { namesOf, voiceOf, who, whom } from './words/voice.ts';

export { askerOf } from './coach/thread.ts';
