// The kit's two sets of pictures, each by its name there. The sets are large, so each is read when it is first asked for.

/** The outline of a figure from game-icons.net, in a box of 512. */
export async function figureNamed(name: string): Promise<string | undefined> {
  const { icons: set } = await import('@iconify-json/game-icons');
  return / d="([^"]+)"/.exec(set.icons[name]?.body ?? '')?.[1];
}

const MOST_ALIKE = 12;

/** The names in one of the sets that share a word with this one. */
export async function namesLike(set: 'art' | 'icons', name: string): Promise<string[]> {
  const { icons } = await (set === 'art'
    ? import('@iconify-json/game-icons')
    : import('@iconify-json/lucide'));
  const words = name.toLowerCase().split(/\W+/);
  return Object.keys(icons.icons)
    .filter((other) => other.split('-').some((word) => words.includes(word)))
    .slice(0, MOST_ALIKE);
}

/** An icon from Lucide, as the source of a Svelte component. */
export async function iconNamed(name: string): Promise<string | undefined> {
  const { icons: set } = await import('@iconify-json/lucide');
  const body = set.icons[set.aliases?.[name]?.parent ?? name]?.body;
  return (
    body &&
    `<script>let { class: classes, strokeWidth = 2, ...rest } = $props();</script>
    <svg class={['lucide', classes]} viewBox="0 0 24 24" aria-hidden="true" {...rest}>
      ${body.replaceAll('stroke-width="2"', 'stroke-width={strokeWidth}')}
    </svg>`
  );
}
