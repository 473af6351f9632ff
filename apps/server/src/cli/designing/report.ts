import { Faulty, type Fault } from '@tableside/compiler';
import { describeFault } from '../../library/folders.ts';

const MOST_LISTED = 20;

/** What `check` has found so far. */
export class Report {
  readonly passed: string[] = [];
  readonly failed: string[] = [];
  readonly unchecked: string[] = [];
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  addFaults(faults: Fault[]): void {
    const lines = faults.map((fault) => describeFault(this.folder, fault));
    this.failed.push(...lines.filter((line) => !this.failed.includes(line)));
  }

  /** Answers with nothing if the game is at fault. */
  async attempt<Value>(step: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof Faulty)) throw error;
      return void this.addFaults(error.faults);
    }
  }

  toString(): string {
    const more = this.failed.length - MOST_LISTED;
    const failed = [...this.failed.slice(0, MOST_LISTED), ...(more > 0 ? [`And ${more} more.`] : [])];
    return Object.entries({ Passed: this.passed, 'Not checked': this.unchecked, Failed: failed })
      .filter(([, lines]) => lines.length > 0)
      .map(([heading, lines]) =>
        [heading, ...lines.map((line) => `  - ${line.replaceAll('\n', '\n    ')}`)].join('\n'),
      )
      .join('\n\n');
  }
}
