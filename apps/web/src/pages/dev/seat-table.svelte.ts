import { LIMITS } from '@tableside/protocol';
import { cuesFor, range, type Game, type Input, type Seat } from '@tableside/rules';
import type { LoadedGame } from '../../games/games.ts';
import { LocalTable } from '../../table/practice/local-table.svelte.ts';
import { playScript, type Look, type Script } from './script.ts';

export const NAMES = ['Ana', 'Ben', 'Chen', 'Dara', 'Emil', 'Femi'];
/** As long as a name may be. */
const LONG_NAMES = NAMES.map((name) => `${name} Wolkenstein-Montgomery`.slice(0, LIMITS.nameLength));

const revealing = (rules: Game): Game => ({
  ...rules,
  view: (state, viewer) => (viewer === 'spectator' ? rules.reveal(state) : rules.view(state, viewer)),
});

/** One viewer's board of the designer's match. It only asks for its moves, and makes them when the script has them. */
export class SeatTable extends LocalTable<Seat | null> {
  readonly blocked = undefined;
  protected override readonly patient = false;
  readonly #ask: (input: Input) => void;
  #script: Script;

  constructor(
    game: LoadedGame,
    rules: Game,
    script: Script,
    look: Look,
    seat: Seat | null,
    ask: (input: Input) => void,
  ) {
    const { match, cues } = playScript(
      look.revealed && seat === null ? revealing(rules) : rules,
      script,
      reportError,
    );
    const players = range(script.seats).map((each) => ({
      name: (look.longNames ? LONG_NAMES : NAMES)[each] ?? '',
      bot: false,
    }));
    super(game, match, players, seat, cuesFor(cues, seat ?? 'spectator'));
    this.#script = script;
    this.#ask = ask;
  }

  play(move: unknown): void {
    if (this.seat !== null && !this.why(move)) this.#ask({ seat: this.seat, move: $state.snapshot(move) });
  }

  /** Acts out the last move of a script, if that is all that is new in it. Answers whether it was. */
  follow(script: Script): boolean {
    const [last, before] = [script.inputs.at(-1), { ...script, inputs: script.inputs.slice(0, -1) }];
    if (!last || JSON.stringify(before) !== JSON.stringify(this.#script)) return false;
    this.#script = script;
    this.apply(last);
    return true;
  }

  protected nextReply(): undefined {
    return undefined;
  }
}
