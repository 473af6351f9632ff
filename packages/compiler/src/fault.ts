/** A place in a game's folder. The file has forward slashes, and lines count from 1. */
export interface Spot {
  file: string;
  line?: number;
}

/** Something wrong with a game. */
export interface Fault extends Spot {
  message: string;
}

/** A game cannot be used, for these reasons. */
export class Faulty extends Error {
  readonly faults: Fault[];

  constructor(...faults: Fault[]) {
    super(faults.map(({ message }) => message).join(' '));
    this.faults = faults;
  }
}

/** The line on which some text first stands, if it does. */
export function lineOf(text: string, sought: string): number | undefined {
  const index = text.indexOf(sought);
  return index < 0 ? undefined : lineAt(text, index);
}

export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
