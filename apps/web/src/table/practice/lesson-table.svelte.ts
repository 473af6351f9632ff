import { refuse, type Lesson, type LessonStep, type Prompt } from '@tableside/kit';
import { isLike, sound } from '@tableside/kit/shell';
import { advance, at, cuesFor, startMatch, type BaseCue, type Game, type Match } from '@tableside/rules';
import type { LoadedGame } from '../../games/games.ts';
import { preferences } from '../../platform/storage/preferences.svelte.ts';
import { t } from '../../words/practice.ts';
import { t as tableText } from '../../words/table.ts';
import { LocalTable, type Reply } from './local-table.svelte.ts';

const REPLY_MS = 700;

/** The match as a step finds it, and what the learner has been told on the way. */
function playedUpTo(
  index: number,
  { rivals, options, seed, steps }: Lesson,
  rules: Game,
): [Match, BaseCue[]] {
  let match = startMatch(rules, rivals.length + 1, rules.options.parse(options), seed);
  const log: BaseCue[] = [];
  for (const { move: own, replies = [] } of steps.slice(0, index))
    for (const [seat, move] of own === undefined ? replies : [[0, own] as const, ...replies]) {
      const next = advance(match, { seat, move });
      match = next.match;
      log.push(...cuesFor(next.cues, 0));
    }
  return [match, log];
}

/** A lesson at one of its steps, as a board sees it. */
export class LessonTable extends LocalTable {
  readonly lesson: Lesson;
  index = $state(0);
  /** How many of the step's replies have been made, once the learner has done their part. */
  #replied = $state<number>();
  #hasErred = $state(false);

  constructor(game: LoadedGame, rules: Game, lesson: Lesson, index: number) {
    const learner = {
      get name(): string {
        return preferences.name.trim() || t('learner');
      },
      bot: false,
    };
    const players = [learner, ...lesson.rivals.map((name) => ({ name, bot: true }))];
    const [match, log] = playedUpTo(index, lesson, rules);
    super(game, match, players, 0, log);
    this.lesson = lesson;
    this.index = index;
    const { move, replies } = lesson.steps[index - 1] ?? {};
    // A scene belongs to the step that follows its move.
    if (move === undefined && !replies) this.queue.closeScene();
  }

  /** The step's sentence, or its hint after a wrong answer. */
  get says(): string {
    const { step } = this;
    return this.#hasErred && step.hint ? t('wrong', { hint: step.hint() }) : step.says();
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
      if (this.#hasErred || !this.step.hint) refuse(t('notNow'));
      else sound('refused');
      this.#hasErred = true;
      return;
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
