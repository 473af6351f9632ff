export * from './about.ts';
export * from './clues.ts';
export * from './game.ts';
export * from './grid.ts';
export * from './model.ts';
export * from './moves.ts';
export * from './points.ts';
export * from './verdict.ts';
