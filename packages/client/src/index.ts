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
} from '@tableside/protocol';
export * from './api.ts';
export * from './link.ts';
export * from './room-client.ts';
export * from './secret.ts';
