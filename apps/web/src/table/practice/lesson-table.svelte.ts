import { refuse, type Lesson, type LessonStep, type Prompt } from '@tableside/kit';
import { isLike } from '@tableside/kit/shell';
import { at, startMatch, type Game } from '@tableside/rules';
import type { LoadedGame } from '../../games/games.ts';
import { preferences } from '../../platform/storage/preferences.svelte.ts';
import { t } from '../../words/practice.ts';
import { t as tableText } from '../../words/table.ts';
import { LocalTable, type Reply } from './local-table.svelte.ts';

const REPLY_MS = 700;

/** A lesson at one of its steps, as a board sees it. */
export class LessonTable extends LocalTable {
  readonly lesson: Lesson;
  index = $state(0);
  /** How many of the step's replies have been made, once the learner has done their part. */
  #replied = $state<number>();
  #hasErred = $state(false);

  constructor(game: LoadedGame, rules: Game, lesson: Lesson) {
    const { rivals, options, seed } = lesson;
    const learner = {
      get name(): string {
        return preferences.name.trim() || t('learner');
      },
      bot: false,
    };
    const players = [learner, ...rivals.map((name) => ({ name, bot: true }))];
    super(game, startMatch(rules, players.length, rules.options.parse(options), seed), players, 0);
    this.lesson = lesson;
  }

  get step(): LessonStep {
    return at(this.lesson.steps, this.index);
  }

  get isLast(): boolean {
    return this.index === this.lesson.steps.length - 1;
  }

  /** The step has only to be read. */
  get awaitsReading(): boolean {
    return this.step.move === undefined && this.#replied === undefined;
  }

  get blocked(): string | undefined {
    if (this.awaitsReading) return this.isLast ? t('over') : t('readFirst', { button: t('next') });
    return this.#replied === undefined && !this.showing.behind ? undefined : tableText('moment');
  }

  override run(): void {
    super.run();
    $effect(() => {
      const { move, hint } = this.step;
      this.suggested = this.blocked || (hint && !this.#hasErred) ? undefined : move;
    });
    // A scene is for the next step to speak of, so that does not wait for it to be put away.
    $effect(() => {
      const { behind, scene } = this.showing;
      if (this.#replied === (this.step.replies?.length ?? 0) && (!behind || scene)) this.#turnPage();
    });
  }

  readOn(): void {
    if (this.awaitsReading && !this.isLast) this.#replied = 0;
  }

  override carryOn(): void {
    if (this.showing.scene) this.readOn();
    super.carryOn();
  }

  override why(move: unknown): string | undefined {
    const isAllowed = this.step.hint !== undefined || isLike(move, this.step.move);
    return super.why(move) ?? (isAllowed ? undefined : t('notNow'));
  }

  play(move: unknown): void {
    if (this.blocked) return;
    if (!isLike(move, this.step.move)) {
      this.#hasErred = true;
      return refuse(this.step.hint?.() ?? t('notNow'));
    }
    this.#replied = 0;
    this.apply({ seat: this.seat, move });
  }

  protected nextReply(): Reply | undefined {
    const made = this.#replied ?? -1;
    const [seat, move] = this.step.replies?.[made] ?? [];
    if (seat === undefined) return undefined;
    const act = (): void => {
      this.#replied = made + 1;
      this.apply({ seat, move });
    };
    return { afterMs: REPLY_MS, act };
  }

  protected override question(view: unknown): Prompt {
    const asked = super.question(view);
    return this.blocked && (asked.mine || this.awaitsReading) ? { says: this.blocked, mine: false } : asked;
  }

  #turnPage(): void {
    this.index += 1;
    this.#replied = undefined;
    this.#hasErred = false;
  }
}
