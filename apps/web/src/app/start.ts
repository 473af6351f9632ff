import '@fontsource-variable/fraunces/soft.css';
import '@fontsource-variable/nunito/wght.css';
import '@tableside/kit/styles/tokens.css';
import '@tableside/kit/styles/base.css';
import '@tableside/kit/styles/controls.css';
import './stalled.css';
import { allowSound, guardInput } from '@tableside/kit/shell';
import { mount, type Component } from 'svelte';
import { watchPresses } from '../platform/browser/held-press.ts';
import { surviveTranslation } from '../platform/browser/translation.ts';
import { startLanguage } from '../platform/language/choice.svelte.ts';
import { preferences } from '../platform/storage/preferences.svelte.ts';

export function start(Page: Component): void {
  document.getElementById('stalled')?.remove();
  guardInput();
  watchPresses();
  allowSound(() => (preferences.muted ? 0 : preferences.volume));
  surviveTranslation();
  void startLanguage().then(() => mount(Page, { target: document.body }));
}
