// The page of `tableside dev`, and of each seat in it.
import { stockShelf } from '../games/outside/stock.ts';
import { start } from './start.ts';

void Promise.all([import('../pages/dev/DevPage.svelte'), stockShelf()]).then(([page]) => start(page.default));
