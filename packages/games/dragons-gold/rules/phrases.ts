/** What a negotiator can say with one tap, by key, in the English that the protocol carries beside the key. */
export const PHRASES = {
  deal: 'Deal?',
  gold: 'More gold for me',
  gems: 'Gems for me',
  unfair: 'Not fair',
  hurry: 'Hurry!',
} as const;

/** What only a bot says, in answer to one of those. */
export const REPLIES = { stands: 'That is my offer' } as const;

export type Phrase = keyof typeof PHRASES;
export type Reply = keyof typeof REPLIES;
