import { appendFile } from "node:fs/promises";
import { CommanderError } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { ProblemError } from "../problem/problem.ts";
import { ConfinementUnavailable, SandboxError } from "../sandbox/sandbox.ts";
import { escapeControls } from "../support/text.ts";

export const EXIT = { done: 0, notAccepted: 1, wrongCall: 2, failed: 3 } as const;

export function print(text: string): void {
  process.stdout.write(text);
}

export function printJson(value: unknown): void {
  // JSON leaves these controls as they are, and a terminal would obey them.
  const json = JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, (char) => {
    return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
  print(`${json}\n`);
}

export function notify(text: string): void {
  process.stderr.write(`${escapeControls(text)}\n`);
}

/** Adds to the page that GitHub Actions shows for a job. A summary that cannot be written fails nothing. */
export async function appendStepSummary(markdown: () => Promise<string>): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await appendFile(path, await markdown()).catch((error) => notify(`GITHUB_STEP_SUMMARY: ${error.message}`));
}

/** Tells the user what went wrong, and returns the exit status for it. */
export function reportError(error: unknown, lang: Lang, json: boolean): number {
  const { status, message } = describe(error, lang);
  if (!(error instanceof CommanderError)) notify(message);
  const place = error instanceof ProblemError ? { file: error.file, line: error.line ?? null } : {};
  if (json) printJson({ error: message, ...place });
  return status;
}

function describe(error: unknown, lang: Lang): { status: number; message: string } {
  const { usage, sandbox } = catalogue(lang);
  if (error instanceof CommanderError) return { status: EXIT.wrongCall, message: error.message };
  if (error instanceof UsageError) return { status: EXIT.wrongCall, message: error.in(lang) };
  if (error instanceof ProblemError)
    return { status: EXIT.wrongCall, message: `${usage.invalidProblem}\n${error.message}` };
  if (error instanceof ConfinementUnavailable)
    return { status: EXIT.failed, message: sandbox.refused(sandbox.missing[error.missing]) };
  const isExpected = error instanceof SandboxError || !(error instanceof Error) || "syscall" in error;
  return { status: EXIT.failed, message: `${usage.failure} ${isExpected ? error : error.stack}` };
}
