export const ERROR_CODES = [
  'invalid',
  'forbidden',
  'stale',
  'illegal',
  'not-found',
  'unauthorized',
  'rate-limited',
  'unavailable',
  'internal',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

type Params = Record<string, string | number>;

/** Why something was refused. A mistake is a value like this; only a bug throws. */
export interface Problem {
  /** The kind of problem, which tells a program what to do next. */
  code: ErrorCode;
  /** A stable key for the cause. */
  reason: string;
  /** The values that the message mentions. */
  params: Params;
  /** The cause in plain English. */
  message: string;
}

export interface Failure {
  ok: false;
  error: Problem;
}

export type Result<T> = { ok: true; value: T } | Failure;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });
export const fail = (error: Problem): Failure => ({ ok: false, error });

/** English messages by code and then by reason. `{name}` in a message stands for a parameter. */
type Messages = Partial<Record<ErrorCode, Record<string, string>>>;

type ReasonIn<Table> = { [Code in keyof Table]: keyof Table[Code] & string }[keyof Table];
type MessageFor<Table, Reason> = {
  [Code in keyof Table]: Table[Code][Reason & keyof Table[Code]];
}[keyof Table];
type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type ParamsFor<Text> = [NamesIn<Text>] extends [never]
  ? [params?: Params]
  : [params: Record<NamesIn<Text>, string | number> & Params];

/** It compiles only with a reason from the table, and with every parameter that its message needs. */
export type Maker<Table, Made> = <Reason extends ReasonIn<Table>>(
  reason: Reason,
  ...params: ParamsFor<MessageFor<Table, Reason>>
) => Made;

function problemIn(table: Messages, reason: string, params: Params = {}): Problem {
  for (const code of ERROR_CODES) {
    const template = table[code]?.[reason];
    if (template === undefined) continue;
    const message = template.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
    return { code, reason, params, message };
  }
  throw new Error(`There is no message for "${reason}"`);
}

/** A function that makes the problems in this table. */
export const problemsOf =
  <const Table extends Messages>(table: Table): Maker<Table, Problem> =>
  (reason: string, params?: Params) =>
    problemIn(table, reason, params);

/** The same, with each problem as a failed result. */
export const failuresOf =
  <const Table extends Messages>(table: Table): Maker<Table, Failure> =>
  (reason: string, params?: Params) =>
    fail(problemIn(table, reason, params));
