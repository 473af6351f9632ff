// In place of main.ts, on a server that has games from outside.
import { stockShelf } from '../games/outside/stock.ts';
import App from './App.svelte';
import { start } from './start.ts';

void stockShelf().then(() => start(App));
