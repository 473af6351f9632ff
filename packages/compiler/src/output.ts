// What the compiler makes of a game. It is plain data, so that it can be stored or sent to a thread.

/** A CommonJS module for the server, with its source map. */
export interface Program {
  code: string;
  /** Without it, an error cannot be traced to a line. */
  map?: string;
}

export interface Compiled {
  /** A hash of the files that the rules and the bots are made of. */
  edition: string;
  rules: Program;
  /** For the page, by name, each as `Source` holds a file. `lid.js` leads to all the others. */
  files: Record<string, string>;
}
