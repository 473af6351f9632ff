import { MediaQuery } from 'svelte/reactivity';
import { preferences } from '../platform/storage/preferences.svelte.ts';

/** Keeps the page light or dark, as was chosen. Call it as the app is set up. */
export function followTheme(): void {
  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  $effect(() => {
    const { theme } = preferences;
    document.documentElement.dataset.theme = theme === 'auto' && prefersDark.current ? 'dark' : theme;
  });
}
