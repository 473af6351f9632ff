/** Who is connected to a room on one server. */
export interface Attendance {
  members: string[];
  anonymous: number;
  /** Those of the members whose pages all say that nobody is looking at them. */
  away?: string[];
}

export interface RelayListener {
  /** Another server has made the log this long. At 0, it has deleted the room. */
  grew(length: number): void;
  /** Who is connected on all the other servers. */
  attended(elsewhere: Attendance): void;
}

/** One room's line to the other servers that hold it. */
export interface Channel {
  grew(length: number): void;
  attend(here: Attendance): void;
  close(): void;
}

/** Carries hints between servers. Nothing depends on one arriving, and none holds a secret. */
export interface Relay {
  /** Whether hints are getting through, to and from every server that is alive. */
  readonly working: boolean;
  /** Whether they have been for long enough to have heard who is on the other servers. Until then nobody is known to be away. */
  readonly knowsPresence: boolean;
  /** Resolves once the listener has been told who is connected elsewhere, or that is taking too long. */
  open(code: string, listener: RelayListener): Promise<Channel>;
  deleted(code: string): void;
  close(): Promise<void>;
}

const nothing = (): void => undefined;
const silence: Channel = { grew: nothing, attend: nothing, close: nothing };

/** For a server that is on its own. */
export const noRelay: Relay = {
  working: true,
  knowsPresence: true,
  open: () => Promise.resolve(silence),
  deleted: nothing,
  close: () => Promise.resolve(),
};
