// The screens of sharing and of play over days.
import type { Page } from '@playwright/test';
import { must, serve } from '@tableside/server/testing';
import { layTable, openPosition, remembering, site } from './open.ts';
import { POSITIONS } from './positions.ts';
import { buttonSaying, wordsOf } from './speech.ts';

/** The fullest lobby, on the server's own machine. No tunnel is started. */
const lobbyWhile = (state: object, button: string) => ({
  async show(page: Page) {
    const server = await serve({}, { PUBLIC_URL: 'http://192.168.1.20:3000' });
    server.context.sharing.state = state;
    const { code, tokens } = await layTable(server, POSITIONS['deep-sea-lobby']);
    await remembering(page, { rooms: { [code]: { token: tokens[0] } } });
    await page.goto(`${server.url}/r/${code}`);
    await buttonSaying(page, wordsOf(button)).waitFor();
  },
});

const negotiation = POSITIONS['dragons-gold-negotiation'];

export const REACHING = {
  'sharing-off': lobbyWhile({ status: 'off' }, 'sharing:start'),
  'sharing-on': lobbyWhile(
    { status: 'on', program: 'cloudflared', url: 'https://calm-red-fox.tunnel.test' },
    'sharing:stop',
  ),
  /** A clock of days, and friends who have come to a new address. */
  'over-days': {
    players: negotiation.seats,
    async show(page: Page) {
      const server = await serve();
      const { code, players } = await openPosition(page, server, negotiation);
      must(await players[0].send({ type: 'set-room', unhurried: true, turnSeconds: 259_200 }));
      for (const player of players.slice(1, 3)) {
        const { member, seat } = player.snapshot;
        player.close();
        await players[0].until(({ room }) => !room.seats[seat].connected);
        must(await server.api.requestSeat(code, { member }));
      }
      // What a screen reader has already been told stays in its language.
      await page.getByText('Someone asked the host').nth(1).waitFor({ state: 'attached' });
      await page.reload();
      await buttonSaying(page, wordsOf('asides:request.all')).waitFor();
      await page.waitForLoadState('networkidle');
    },
  },
  install: {
    scrolls: true,
    async show(page: Page) {
      await page.goto(`${site(await serve())}/install#pass=0&then=r/CCCCCC`);
      await page.locator('ol').waitFor();
    },
  },
};
