// How Kattis's validators and interactors are called, and how they answer.

import type { Files } from "../../sandbox/sandbox.ts";
import type { ToolResult } from "../../sandbox/tool.ts";
import { decodeText } from "../../support/encoding.ts";

export const RUN = "juiz-run";
export const INPUT = `${RUN}/input`;
export const ANSWER = `${RUN}/expected`;
const FEEDBACK = `${RUN}/feedback/`;

/** The first arguments of every call. */
export const KATTIS_ARGUMENTS = [INPUT, ANSWER, FEEDBACK];
export const ACCEPTED = 42;
export const REFUSED = 43;
export const MESSAGE_LENGTH = 500;

/** What `KATTIS_ARGUMENTS` name. */
export function kattisFiles(input: Buffer, answer: Buffer): Files {
  return { [INPUT]: input, [ANSWER]: answer, [`${FEEDBACK}.keep`]: Buffer.alloc(0) };
}

/** The message among the files that a run left. It is empty if there is none. */
export function kattisMessage(files: Files): string {
  return decodeText(files[`${FEEDBACK}teammessage.txt`] ?? files[`${FEEDBACK}judgemessage.txt`] ?? Buffer.alloc(0));
}

/** How a run that gave no ruling ended. It holds nothing that the run printed, which may quote a hidden case. */
export function toolFailure({ ending, status }: Pick<ToolResult, "ending" | "status">, known: unknown[]): string {
  if (ending === "exited") return `ended with status ${status}, which is none of ${known.join(", ")}`;
  return ending === "signalled" ? `was ended by signal ${status}` : `went over its ${ending} limit`;
}
