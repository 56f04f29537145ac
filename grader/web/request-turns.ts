// Node accepts one connection in each turn of its loop. If every turn also made a page, a busy server would leave
// submissions unread in the kernel's queue, and stamp them late. So requests wait here, where their wait is known, and
// taking in new ones comes before working on the old.

/** How many turns in a row may go to new connections, so that a stream of them cannot stop all work. */
const MOST_TURNS_YIELDED = 50;

const waiting: (() => void)[] = [];
let hasNewConnection = false;
let turnsYielded = 0;

export function noteConnection(): void {
  hasNewConnection = true;
}

/** Lets requests through in order, one in each turn of the loop. */
export function waitForTurn(): Promise<void> {
  if (waiting.length === 0) setImmediate(turn);
  return new Promise((resolve) => waiting.push(resolve));
}

function turn(): void {
  if (hasNewConnection && turnsYielded < MOST_TURNS_YIELDED) turnsYielded++;
  else {
    turnsYielded = 0;
    waiting.shift()?.();
  }
  hasNewConnection = false;
  if (waiting.length > 0) setImmediate(turn);
}
