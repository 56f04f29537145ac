import type { Execution, Measurement } from "../sandbox/sandbox.ts";
import { decodeBytes, encodeBytes } from "../support/bytes.ts";
import type { Dialogue } from "../values/dialogue.ts";

/** So many lines at each end of an input are typed one by one. Each costs a wait, so those between come all at once. */
export const TYPED_AT_EACH_END = 500;

/** Where each piece of an input ends, in bytes. A piece is a line, or the whole middle of a long input. */
export function pieceEnds(input: Buffer): number[] {
  const first: number[] = [];
  for (let end = 0; end < input.length && first.length < TYPED_AT_EACH_END; first.push(end))
    end = input.indexOf("\n", end) + 1 || input.length;
  const last: number[] = [];
  for (let end = input.length; end > (first.at(-1) ?? 0) && last.length <= TYPED_AT_EACH_END; ) {
    last.unshift(end);
    end = input.lastIndexOf("\n", end - 2) + 1;
  }
  return [...first, ...last];
}

/** A run whose input came in pieces, as turns. Undefined for any other run. */
export function typedDialogue({ stdin, pieceEnds: ends = [] }: Execution, run: Measurement): Dialogue | undefined {
  const { printedAtWaits: waits } = run;
  if (!waits) return undefined;
  const printed = encodeBytes(run.stdout);
  const turns = waits.map((bytes, index) => ({
    printed: decodeBytes(printed.subarray(waits[index - 1] ?? 0, bytes)),
    typed: decodeBytes(stdin.subarray(ends[index - 1] ?? 0, ends[index])),
  }));
  return [...turns, { printed: decodeBytes(printed.subarray(waits.at(-1) ?? 0)) }];
}
