export type {
  Ack,
  ChatLine,
  Command,
  LogLine,
  Me,
  Order,
  Place,
  Problem,
  Result,
  Room,
  Snapshot,
  Tournament,
  TournamentCommand,
} from '@tableside/protocol';
export type { Bot, Random, Saying, Setting } from '@tableside/rules';
export type * from './released-games.ts';
export * from './api.ts';
export * from './link.ts';
export * from './people-api.ts';
export * from './room-client.ts';
export * from './secret.ts';
export * from './tournament-api.ts';
export * from './tournament-client.ts';
