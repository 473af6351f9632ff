// The parts of the kit that only the web app uses, to run the page around a board.
export { isStill } from './art/motion.ts';
export { isLike } from './choices/is-like.ts';
export { default as Prompt } from './layout/Prompt.svelte';
export { durationOf, isLong, secondsOf } from './layout/time.ts';
export { default as Toast } from './layout/Toast.svelte';
export { clearRefusal, tellInDialogs } from './layout/toast.svelte.ts';
export { showBadges } from './players/badges.ts';
export { keepsApart } from './players/short-names.ts';
export { keepFocus } from './input/focus.ts';
export { guardInput, presses } from './input/guard.ts';
export { allowSound, playNotes, sound } from './sounds/player.ts';
export { notesOf } from './sounds/sounds.ts';
export { isolated } from './words/isolated.ts';
export { t as kitText } from './words/text.ts';
export { explain, speak, spokenLocale, translator, type Translation } from './words/translator.svelte.ts';
