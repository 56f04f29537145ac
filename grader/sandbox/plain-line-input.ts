import type { Writable } from "node:stream";

/** A program that has neither run nor printed for this long is taken to be waiting. */
const QUIET_MS = process.platform === "linux" ? 30 : 200;

/** Sends input a line at a time in the portable sandbox, which can only guess when a program waits for one. */
export class PlainLineInput {
  readonly printedAtWaits: number[] = [];
  /** The time that the program has been kept waiting, which is not charged to it. */
  waitedMs = 0;
  private printedBytes = 0;
  private sentBytes = 0;
  private quietSince?: number;

  constructor(
    private readonly stdin: Writable,
    private readonly text: Buffer,
    /** See `Execution.pieceEnds`. */
    private readonly pieceEnds?: number[],
  ) {}

  /** Takes what was seen in one look at the program, and sends a line, or the end of the input, if it is due. */
  notice(isAwake: boolean, printedBytes: number): void {
    if (this.stdin.writableEnded) return;
    const now = performance.now();
    if (isAwake || printedBytes !== this.printedBytes) this.quietSince = undefined;
    else this.quietSince ??= now;
    this.printedBytes = printedBytes;
    if (this.quietSince === undefined || now - this.quietSince < QUIET_MS) return;
    this.waitedMs += now - this.quietSince;
    this.quietSince = now;
    this.printedAtWaits.push(printedBytes);
    this.sendLine();
  }

  private sendLine(): void {
    const { text, sentBytes } = this;
    const end = this.pieceEnds?.[this.printedAtWaits.length - 1] ?? (text.indexOf("\n", sentBytes) + 1 || text.length);
    if (end === sentBytes) this.stdin.end();
    else this.stdin.write(text.subarray(sentBytes, end));
    this.sentBytes = end;
  }
}
