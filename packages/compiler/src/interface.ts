// What a game may import. docs/game-interface.md describes it.

/** It rises when something is added. Nothing is taken away, so a game that was written for an older one goes on working. */
export const INTERFACE_VERSION = 1;

const SVELTE = ['animate', 'attachments', 'easing', 'events', 'motion', 'reactivity', 'transition'];

/** These hold state, so a game's screens must have the page's own copy. Compiled components import the last two. */
export const FROM_THE_PAGE = [
  '@tableside/kit',
  'svelte',
  ...SVELTE.map((name) => `svelte/${name}`),
  'svelte/internal/client',
  'svelte/internal/init-operations',
];

/** These hold none, and are compiled into the screens that import them. */
export const COMPILED_IN = ['@tableside/rules', '@tableside/kit/worker', 'zod'];

/** All that rules and bots may import. */
export const FOR_RULES = ['@tableside/rules', 'zod'];
export const FOR_SPECIMEN = [...FOR_RULES, '@tableside/rules/specimen'];

/** The kit without its components, for checking a game's screens in Node. */
export const HEADLESS_KIT = 'headless-kit.js';

/** The file that stands for a module, in the folder that Tableside's build makes for the compiler. */
export const standInFor = (module: string): string => `${module.replace('@', '').replaceAll('/', '-')}.js`;
