// All of this package that a game may import. docs/game-interface.md describes it, and nothing in it may be taken away.
export type { Bot, Saying, Setting } from './bots/bot.ts';
export type { Bots } from './bots/bots.ts';
export type { Forecast } from './bots/calibration.ts';
export type { Step } from './bots/play-out.ts';
export { episodeOf, weigh } from './bots/review.ts';
export type { Choices, Comparison, Episode, Judgement } from './bots/review.ts';
export { confide, cuesFor, toAll, toOnly } from './game.ts';
export type { About, Addressed, Game, Input, Outcome, Seat, Status, Viewer } from './game.ts';
export { at, best, draftOf, range, sum } from './lists.ts';
export { placesBy } from './places.ts';
export { quickRandom, type Random } from './random.ts';
export { problemsOf, type Problem } from './result.ts';
