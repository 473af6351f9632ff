// The build supplies these, and so does the compiler of games from outside.

/** The outline of a figure from the game-icons set, for `Art`. */
declare module '@tableside/kit/art/*' {
  const outline: string;
  export default outline;
}

/** An icon from the Lucide set. */
declare module '@tableside/kit/icons/*' {
  import type { Component } from 'svelte';
  import type { SVGAttributes } from 'svelte/elements';

  const Icon: Component<SVGAttributes<SVGSVGElement> & { strokeWidth?: number }>;
  export default Icon;
}
