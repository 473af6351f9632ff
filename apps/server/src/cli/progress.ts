const BAR_WIDTH = 30;
const LINES = 5;

/** A bar that is redrawn on a terminal, and elsewhere a few lines. */
export function progressBar(): (done: number, total: number) => void {
  let lines = 0;
  return (done, total) => {
    const filled = Math.floor((done / total) * BAR_WIDTH);
    const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done}/${total}`;
    const due = Math.floor((done / total) * LINES);
    if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
    else if (due > lines) process.stderr.write(`${bar}\n`);
    lines = due;
  };
}
