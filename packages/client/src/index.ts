export type {
  Ack,
  ChatLine,
  Command,
  LogLine,
  Order,
  Problem,
  Result,
  Room,
  Snapshot,
  Tournament,
  TournamentCommand,
} from '@tableside/protocol';
export type { Bot, Random, Saying, Setting } from '@tableside/rules';
export type { Move as DeepSeaMove, View as DeepSeaView } from '@tableside/rules/deep-sea';
export type { Move as DotsMove, View as DotsView } from '@tableside/rules/dots';
export type { Move as DragonsGoldMove, View as DragonsGoldView } from '@tableside/rules/dragons-gold';
export * from './api.ts';
export * from './link.ts';
export * from './room-client.ts';
export * from './secret.ts';
export * from './tournament-api.ts';
export * from './tournament-client.ts';
