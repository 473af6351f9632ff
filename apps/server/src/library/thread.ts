// What runs in the compiler's thread.
import { Faulty, type Compiled, type Fault, type Source } from '@tableside/compiler';

export interface Job {
  source: Source;
  tools: string;
}

/** An error would lose its faults on the way out of a thread. */
export type Outcome = Compiled | { faults: Fault[] };

export default async function compileJob({ source, tools }: Job): Promise<Outcome> {
  const { compile } = await import('@tableside/compiler/compile');
  return compile(source, tools).catch((error: unknown) => {
    if (error instanceof Faulty) return { faults: error.faults };
    throw error;
  });
}
