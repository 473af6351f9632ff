// Each of these is sent to a page and runs there, so it may use nothing else of this file.

declare const document: { querySelector(selector: string): unknown };
declare const localStorage: { setItem(key: string, value: string): void };
declare function requestAnimationFrame(run: (time: number) => void): void;

export interface Seat {
  code: string;
  token: string;
}

export function holdSeat({ code, token }: Seat): void {
  localStorage.setItem('tableside:rooms', JSON.stringify({ [code]: { token } }));
}

/** Notes the first frame in which the element is there. */
export function watchFor(selector: string): void {
  const look = (): void => {
    if (document.querySelector(selector)) requestAnimationFrame(() => performance.mark('arrived'));
    else requestAnimationFrame(look);
  };
  look();
}

/** Answers with the time from each frame to the next. */
export async function gapsFor(ms: number): Promise<number[]> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const gaps: number[] = [];
  const started = await frame();
  for (let last = started; last < started + ms;) {
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}
