// The build supplies these: see apps/web/build/pictures.ts.

/** The outline of a figure from the game-icons set, for `Art`. */
declare module '@tableside/kit/art/*' {
  const outline: string;
  export default outline;
}

/** An icon from the Lucide set. */
declare module '@tableside/kit/icons/*' {
  const Icon: typeof import('@lucide/svelte/icons/x').default;
  export default Icon;
}
