/** The little that the tests need of a browser that Playwright cannot drive. */
export interface Browser {
  open(url: string): Promise<void>;
  /** The value of an expression in the page, through JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** Input sources and their actions, as WebDriver and WebDriver BiDi both take them. */
  perform(actions: object[]): Promise<void>;
}
