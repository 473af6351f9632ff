import {
  advance,
  nextAct,
  quickRandom,
  range,
  strategiesOf,
  type Game,
  type GameFolder,
  type Input,
  type Match,
} from '@tableside/rules';
import { keep } from '../../platform/storage/kept.svelte.ts';
import { allows, fittedScript, playScript, type Script } from './script.ts';

/** Bots that have not finished a match in this many moves are stopped, and the page stays usable. */
const MOST_AT_ONCE = 5000;

/** The designer's match, which every seat follows. It outlasts the reload that comes with each edit. */
export class Director {
  script: Script;
  match: Match;
  readonly #game: Game;
  readonly #folder: GameFolder;
  readonly #saved;
  readonly #onerror: (error: unknown) => void;
  /** The first move that the last edit made impossible. It and the rest are tried again after the next, unless play goes on. */
  dropped = $state.raw<Input>();

  constructor(game: Game, folder: GameFolder, onerror: (error: unknown) => void) {
    this.#game = game;
    this.#folder = folder;
    this.#onerror = onerror;
    this.#saved = keep<Script>('dev', game.id, 'tab');
    const script = fittedScript(game, this.#saved.value);
    const { match } = playScript(game, script, onerror);
    this.match = $state.raw(match);
    this.script = $state.raw({ ...script, inputs: script.inputs.slice(0, match.steps) });
    this.dropped = script.inputs[match.steps];
  }

  restart(changes: Partial<Script>): void {
    this.#cut({ ...this.script, inputs: [], ...changes });
  }

  undo(): void {
    this.restart({ inputs: this.script.inputs.slice(0, -1) });
  }

  play(input: Input): void {
    if (allows(this.match, input)) this.#go(advance(this.match, input).match, [input]);
  }

  /** Has the strong bot make moves, for whichever seats are awaited. */
  playBots(moves = MOST_AT_ONCE): void {
    const strong = strategiesOf(this.#game, this.#folder.bots).get('strong');
    const seats = range(this.script.seats);
    const players = seats.flatMap(() => strong ?? []);
    const company = { bots: seats, heard: [], timeLeft: null, notes: seats.map(() => ({})) };
    const random = quickRandom(Date.now());
    const inputs: Input[] = [];
    let { match } = this;
    try {
      while (inputs.length < moves && !match.status.over) {
        const act = nextAct(match, players, company, random);
        const input = act === undefined || (act !== 'timeout' && 'phrase' in act) ? 'timeout' : act;
        if (!allows(match, input)) throw new Error('The match is waiting, and no bot has a move.');
        match = advance(match, input).match;
        inputs.push(input);
      }
    } finally {
      this.#go(match, inputs);
    }
  }

  #go(match: Match, inputs: Input[]): void {
    this.#adopt({ ...this.script, inputs: [...this.script.inputs, ...inputs] }, match);
  }

  #cut(script: Script): void {
    this.#adopt(script, playScript(this.#game, script, this.#onerror).match);
  }

  #adopt(script: Script, match: Match): void {
    [this.script, this.match, this.dropped] = [script, match, undefined];
    this.#saved.value = script;
  }
}
