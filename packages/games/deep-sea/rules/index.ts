export * from './about.ts';
export * from './model.ts';
export * from './moves.ts';
export * from './route.ts';
export * from './verdict.ts';
