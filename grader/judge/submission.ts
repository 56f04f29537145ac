import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import type { Finding } from "../findings/finding.ts";
import type { Code } from "../findings/program-error.ts";
import type { Language } from "../languages/language.ts";
import { allowedLanguages, inexpressible, languageOfFile } from "../languages/languages.ts";
import { singleFile } from "../languages/sources.ts";
import { UsageError } from "../messages/errors.ts";
import type { Problem } from "../problem/problem.ts";
import { decodeText } from "../support/encoding.ts";
import { sha256 } from "../support/text.ts";

/** A student's file. Its name gives the language. */
export interface Submission {
  filename: string;
  /** Bytes may be in any encoding that editors save. */
  source: string | Uint8Array;
}

/** Code that may be built and run. */
export interface Admitted extends Code {
  sourceHash: string;
  refusal?: undefined;
}

export type Admission = Admitted | { sourceHash: string; language?: Language; refusal: Finding };

/** Matches the start of a PDF or of RTF. Other documents give themselves away by a NUL. */
const DOCUMENT = /^(%PDF-|\{\\rtf)/;

/** UTF-16 takes two bytes for a character and four for a line end, and still counts as the text that it holds. */
export function mostBytes({ limits }: Problem): number {
  return 4 * limits.sourceBytes;
}

/** Reads no more of a file than it takes to know that it is too large. */
export function readSubmission(path: string, problem: Problem): Submission {
  return { filename: basename(path), source: readAtMost(path, mostBytes(problem) + 1) };
}

export function readAtMost(path: string, bytes: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const stats = fstatSync(descriptor);
    const buffer = Buffer.alloc(Math.min(stats.isFile() ? stats.size + 1 : Infinity, bytes));
    return buffer.subarray(0, readSync(descriptor, buffer));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new UsageError((say) => say.usage.cannotRead(path, code));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Decides, without running anything, whether a file is a program that this problem takes. */
export function admit({ filename, source }: Submission, problem: Problem): Admission {
  const bytes = typeof source === "string" ? Buffer.from(source) : source;
  const text = decodeText(bytes.subarray(0, mostBytes(problem) + 1));
  const language = languageOfFile(filename, problem);
  const allowed = allowedLanguages(problem);
  const refuse = (refusal: Finding): Admission => ({ sourceHash: sha256(text), language, refusal });
  if (!language || !allowed.includes(language)) {
    const extensions = allowed.map(({ extensions }) => extensions[0] ?? "");
    return refuse({ kind: "language", extensions, lack: language && inexpressible(language, problem) });
  }
  const limitBytes = problem.limits.sourceBytes;
  if (bytes.length > mostBytes(problem) || Buffer.byteLength(text) > limitBytes)
    return refuse({ kind: "too-large", limitBytes });
  if (text.includes("\0") || DOCUMENT.test(text)) return refuse({ kind: "not-text" });
  return text.trim() === ""
    ? refuse({ kind: "empty" })
    : { sourceHash: sha256(text), language, sources: singleFile(basename(filename), text) };
}
