import { isDeepStrictEqual } from 'node:util';
import type { Clock, SharingState } from '@tableside/protocol';
import pLimit from 'p-limit';
import type { Settings } from '../platform/settings.ts';
import { runChild } from './child.ts';
import { Entrance } from './entrance.ts';
import { findProgram, toInstall } from './programs.ts';
import { Tunnel } from './tunnel.ts';

export const sharesFromStart = ({ SHARE, SHARE_COMMAND }: Settings): boolean =>
  SHARE === undefined ? SHARE_COMMAND !== undefined : SHARE !== 'off';

/** Whether this server has an address on the internet, by way of a tunnel. */
export class Sharing {
  state: SharingState = { status: 'off' };
  readonly entrance = new Entrance();
  readonly #settings: Settings;
  readonly #clock: Clock;
  readonly #listeners: ((state: SharingState) => void)[] = [];
  readonly #inTurn = pLimit(1);
  #tunnel: Tunnel | undefined;

  constructor(settings: Settings, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
  }

  /** The tunnel's address, while it is known to lead here. */
  get url(): string | undefined {
    return this.state.status === 'on' ? this.state.url : undefined;
  }

  /** A tunnel has been asked for, and friends cannot come through it. */
  get isDown(): boolean {
    return ['opening', 'asking', 'failing'].includes(this.state.status);
  }

  onChange(listener: (state: SharingState) => void): void {
    this.#listeners.push(listener);
  }

  /** Resolves once a program has been started, or none was found. It does nothing while one is running. */
  start(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#tunnel) return;
      const program = await findProgram(this.#settings);
      if (!program) return this.#become({ status: 'missing', ...toInstall(this.#settings) });
      const { entrance } = this;
      const needs = { entrance, clock: this.#clock, run: runChild };
      this.#tunnel = new Tunnel(program, await entrance.open(), needs, (state) => this.#become(state));
    });
  }

  stop(): Promise<void> {
    return this.#inTurn(async () => {
      this.entrance.close();
      await this.#tunnel?.close();
      this.#tunnel = undefined;
      this.#become({ status: 'off' });
    });
  }

  #become(state: SharingState): void {
    if (isDeepStrictEqual(state, this.state)) return;
    this.state = state;
    for (const listener of this.#listeners) listener(state);
  }
}
