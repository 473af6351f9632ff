// Tableside's own Dots rules, served by boardgame.io from memory or from files.
import { createRequire } from 'node:module';
import { Random } from '@tableside/rules';
import { dots, type State } from '@tableside/rules/dots';
import type { Game } from 'boardgame.io';
import type * as Core from 'boardgame.io/core';
import type * as Serving from 'boardgame.io/server';

// These are folders, which only `require` can load.
const load = createRequire(import.meta.url);
const { INVALID_MOVE } = load('boardgame.io/core') as typeof Core;
const { FlatFile, Server } = load('boardgame.io/server') as typeof Serving;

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

const db = process.env.STORE === 'files' ? new FlatFile({ dir: process.env.DATA_DIR ?? '' }) : undefined;
await Server({ games: [game], db, origins: false }).run(Number(process.env.PORT));
