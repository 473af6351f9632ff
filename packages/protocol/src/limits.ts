export const LIMITS = {
  nameLength: 24,
  roomNameLength: 40,
  chatLength: 500,
  chatBytes: 4000,
  chatKept: 100,
  logKept: 100,
  commandIdLength: 64,
  bodyBytes: 16 * 1024,
  commandsPerSecond: 30,
  commandBurst: 60,
  spectators: 1000,
  connectionsPerMember: 20,
  matchesPerRoom: 500,
  movesPerMatch: 50_000,
  anonymousPerAddress: 600,
  botTablesPerAddress: 30,
  /** How many of a member's accepted commands are recognised when sent again. */
  receipts: 10_000,
  /** How long a player must have been away before the table may ask for a bot. */
  coverAfterMs: 10_000,
  /** How long the table must have waited before it may cover someone who is there, or end the host's pause. */
  patienceMs: 60_000,
  nudgeEveryMs: 15_000,
  /** How long a host who is nudged between matches has to answer, before a player may stand in. */
  answerMs: 30_000,
  /** How long the owner must have been away before a stand-in may abandon a match that they are in. */
  abandonAfterMs: 600_000,
  /** How often one seat can be asked for in an hour. */
  requestsPerSeat: 6,
  /** How many of those who were removed are remembered. */
  barred: 200,
  hostAfterMs: 20_000,
  passLifeMs: 10 * 60_000,
  /** The operator's link has to be sent to someone, who may not be waiting for it. */
  hostLinkLifeMs: 24 * 3_600_000,
  turnSeconds: { min: 5, max: 3600 },
  /** The turn clocks that run in an unhurried room. */
  longTurnSeconds: { min: 3600, max: 604_800 },
  devices: 20,
  /** The tokens that a device may ask to have listed as they are. */
  heldTokens: 200,
  entrants: 256,
  rounds: 30,
  noticeLength: 100,
  /** The tournaments of one season. */
  events: 60,
  /** How many of the latest lines an organiser is sent when she reads a whole round's chat. */
  overheard: 300,
} as const;
