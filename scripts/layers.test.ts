import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from './workspace.js';

const eslint = new ESLint({
  cwd: ROOT,
  ruleFilter: ({ ruleId }) => /no-restricted-(paths|imports)/.test(ruleId),
  overrideConfig: { languageOptions: { parserOptions: { project: false } } },
});

async function isRefused(filePath, source) {
  const line = `import '${source}';`;
  const text = filePath.endsWith('.svelte') ? `<script lang="ts">${line}</script>` : line;
  const [{ messages, fatalErrorCount }] = await eslint.lintText(text, { filePath });
  expect(fatalErrorCount).toBe(0);
  return messages.length > 0;
}

const BOARD = 'packages/games/dots/ui/Board.svelte';

test.each([
  [BOARD, '@tableside/kit', '@tableside/kit/shell'],
  [BOARD, '../rules/index.ts', '../../deep-sea/rules/index.ts'],
  [BOARD, 'svelte/transition', '@tableside/rules'],
  [BOARD, '@tableside/kit/icons/x', '@lucide/svelte/icons/x'],
  [BOARD, './Pad.svelte', '../../../../apps/web/src/widgets/TopBar.svelte'],
  [BOARD, '../words/en.json', '../../shelf.ts'],
  ['packages/games/dots/rules/game.ts', '@tableside/rules', '../bots/bots.ts'],
  ['packages/kit/src/index.ts', '@tableside/rules', '../../games/list.ts'],
  ['apps/web/src/pages/home/Home.svelte', '../../widgets/TopBar.svelte', '../room/Room.svelte'],
  ['apps/web/src/pages/room/lobby/Lobby.svelte', '../people/Invite.svelte', '../Room.svelte'],
  ['apps/web/src/widgets/later.ts', '../platform/router.svelte.ts', '../games/games.ts'],
  ['apps/web/src/games/games.ts', '@tableside/games/shelf', '@tableside/games/dots/rules'],
  ['apps/server/src/server.ts', '@tableside/games', '@tableside/games/dots/rules'],
  ['apps/server/src/log/registry.ts', '../store/store.ts', '../rooms/model/state.ts'],
  ['apps/server/src/rooms/model/decide.ts', '../../identity/passes.ts', '../../store/store.ts'],
  ['apps/server/src/rooms/stored/room-log.ts', '../model/fold.ts', '../live/live-room.ts'],
  ['apps/server/src/rooms/live/live-room.ts', 'pino', 'socket.io'],
])('%s may import %s, and not %s', async (file, allowed, forbidden) => {
  expect([await isRefused(file, allowed), await isRefused(file, forbidden)]).toEqual([false, true]);
});
