// What a page needs of the rules before it has loaded any game.
export * from './bot.ts';
export * from './game.ts';
export * from './lists.ts';
export * from './parse.ts';
export * from './parts.ts';
export * from './result.ts';
