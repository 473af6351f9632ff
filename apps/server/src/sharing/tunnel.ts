import { every, type Cancel, type Clock, type SharingState } from '@tableside/protocol';
import type { Child, runChild } from './child.ts';
import type { Entrance } from './entrance.ts';
import type { Program } from './programs.ts';

const CHECK_MS = { new: 1500, failing: 5000, working: 30_000 };
/**
 * Cloudflare prints a name before it exists. A router that is asked for it too soon remembers it as missing for half an hour,
 * for every phone on its Wi-Fi. So the first check waits this long, and longer after each name that never worked.
 */
const UNBORN = { name: /\.trycloudflare\.com$/, ms: 12_000, longestMs: 60_000 };
const SILENT_MS = 30_000;
/** A new address takes some seconds to work, and one check of an old one may fail by chance. Neither is worth a word. */
const QUIET_MS = 15_000;
/** A program can stay alive long after its address has died, as after the machine has slept. */
const PATIENCE_MS = 180_000;
const RESTART_MS = { first: 1000, longest: 60_000 };
/** After working for this long, a tunnel that dies counts as failing for the first time. */
const STEADY_MS = 60_000;

export interface TunnelNeeds {
  entrance: Pick<Entrance, 'faultOf' | 'inUse'>;
  clock: Clock;
  run: typeof runChild;
}

/** One start of the program. */
interface Run {
  child: Child;
  lastLine: string;
  address?: string;
  workingSince?: number;
  failingSince?: number;
  /** Stops the wait for its address, and later the checks of it. */
  stopChecking: Cancel;
}

/** Keeps a program running whose address leads to the entrance, and tells how that is going. */
export class Tunnel {
  readonly #program: Program;
  readonly #port: number;
  readonly #needs: TunnelNeeds;
  readonly #tell: (state: SharingState) => void;
  #run: Run | undefined;
  #failures = 0;
  #uselessAddresses = 0;
  #cancelRestart: Cancel | undefined;

  constructor(program: Program, port: number, needs: TunnelNeeds, tell: (state: SharingState) => void) {
    this.#program = program;
    this.#port = port;
    this.#needs = needs;
    this.#tell = tell;
    tell({ status: 'opening', program: program.name });
    this.#start();
  }

  async close(): Promise<void> {
    const run = this.#run;
    this.#run = undefined;
    this.#cancelRestart?.();
    run?.stopChecking();
    run?.child.end();
    await run?.child.ended;
  }

  #start(): void {
    const child = this.#needs.run(this.#program.command(this.#port), (line) => this.#hear(run, line));
    const quoting = (what: string): string => (run.lastLine ? `${what}: ${run.lastLine}` : what);
    const stopChecking = this.#needs.clock.after(SILENT_MS, () =>
      this.#fail(quoting('The tunnel has printed no https:// address')),
    );
    const run: Run = (this.#run = { child, lastLine: '', stopChecking });
    void child.ended.then(() => this.#restart(run, quoting('The tunnel ended')));
  }

  #fail(cause: string): void {
    this.#tell({ status: 'failing', program: this.#program.name, cause });
  }

  #hear(run: Run, line: string): void {
    run.lastLine = line.trim().slice(0, 300) || run.lastLine;
    if (run !== this.#run || run.address) return;
    const { address, permission } = this.#program.read(line);
    const program = this.#program.name;
    if (address ?? permission) run.stopChecking();
    if (permission) return this.#tell({ status: 'asking', program, link: permission });
    if (!address) return;
    run.address = address;
    run.stopChecking = every(
      this.#needs.clock,
      () => this.#untilCheck(run, address),
      () => this.#check(run, address),
    );
  }

  #untilCheck(run: Run, address: string): number {
    if (run.failingSince !== undefined) return this.#isQuiet(run) ? CHECK_MS.new : CHECK_MS.failing;
    if (run.workingSince !== undefined) return CHECK_MS.working;
    if (!UNBORN.name.test(address)) return CHECK_MS.new;
    return Math.min(UNBORN.longestMs, UNBORN.ms * 2 ** this.#uselessAddresses);
  }

  #isQuiet({ failingSince = Infinity }: Run): boolean {
    return this.#needs.clock.now() - failingSince < QUIET_MS;
  }

  async #check(run: Run, url: string): Promise<void> {
    const { entrance, clock } = this.#needs;
    // Visitors are proof enough, and a fault in this machine's own lookups must not cost them their address.
    const fault = run.workingSince !== undefined && entrance.inUse ? undefined : await entrance.faultOf(url);
    if (run !== this.#run) return;
    if (fault === undefined) {
      this.#uselessAddresses = 0;
      run.workingSince ??= clock.now();
      run.failingSince = undefined;
      return this.#tell({ status: 'on', program: this.#program.name, url });
    }
    run.failingSince ??= clock.now();
    if (clock.now() - run.failingSince >= PATIENCE_MS) this.#restart(run, fault);
    else if (!this.#isQuiet(run)) this.#fail(fault);
  }

  #restart(run: Run, cause: string): void {
    if (run !== this.#run) return;
    const { clock } = this.#needs;
    void this.close();
    if (run.address && run.workingSince === undefined) this.#uselessAddresses += 1;
    if (clock.now() - (run.workingSince ?? Infinity) >= STEADY_MS) this.#failures = 0;
    const waitMs = Math.min(RESTART_MS.longest, RESTART_MS.first * 2 ** this.#failures++);
    this.#cancelRestart = clock.after(waitMs, () => this.#start());
    this.#fail(cause);
  }
}
