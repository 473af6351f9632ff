// Tableside's own Dots rules, served by boardgame.io from memory or from SQLite.
import { createRequire } from 'node:module';
import { dots, type State } from '@tableside/games/dots/rules';
import { Random } from '@tableside/rules';
import type { Game } from 'boardgame.io';
import { SqliteStore } from './boardgame-io-store.ts';
import type * as Core from 'boardgame.io/core';
import type * as Serving from 'boardgame.io/server';

// These are folders, which only `require` can load.
const load = createRequire(import.meta.url);
const { INVALID_MOVE } = load('boardgame.io/core') as typeof Core;
const { Server } = load('boardgame.io/server') as typeof Serving;

const luckOf = (plugin: { Number(): number }): Random =>
  new Random(() => Math.floor(plugin.Number() * 2 ** 32));

const game: Game<State> = {
  name: 'dots',
  disableUndo: true,
  // `deltaState` stays off, as by default: it saves bytes, but at several times the CPU.
  setup: ({ random }) => dots.setup(4, dots.options.parse({}), luckOf(random)),
  playerView: ({ G, playerID }) => dots.view(G, playerID === null ? 'spectator' : Number(playerID)),
  endIf: ({ G }) => G.turn === null,
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn ?? 0, next: ({ G }) => G.turn ?? 0 } },
  moves: {
    add: {
      client: false,
      redact: true,
      move({ G, playerID, random }, number: number) {
        const [seat, move] = [Number(playerID), { type: 'add', number } as const];
        if (dots.refusal(dots.view(G, seat), seat, move)) return INVALID_MOVE;
        return dots.apply(G, { seat, move }, luckOf(random)).state;
      },
    },
  },
};

const db = process.env.STORE === 'sqlite' ? new SqliteStore(`${process.env.DATA_DIR}/matches.db`) : undefined;
await Server({ games: [game], db, origins: false }).run(Number(process.env.PORT));
