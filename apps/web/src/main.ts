import '@fontsource-variable/fraunces/soft.css';
import '@fontsource-variable/nunito/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { surviveTranslation } from './browser/translation.ts';
import { guardInput } from './input/guard.ts';
import { startLanguage } from './language/choice.svelte.ts';

guardInput();
surviveTranslation();
void startLanguage().then(() => mount(App, { target: document.body }));
