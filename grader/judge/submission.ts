import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import type { Finding } from "../findings/finding.ts";
import type { Code } from "../findings/program-error.ts";
import type { Language } from "../languages/language.ts";
import { allowedLanguages, inexpressible, languageOfFile } from "../languages/languages.ts";
import { commonFolder, folderOf, relativeTo } from "../languages/linking.ts";
import { type SourceFile, singleFile } from "../languages/sources.ts";
import { UsageError } from "../messages/errors.ts";
import type { Problem, Solution } from "../problem/problem.ts";
import { sum } from "../support/arithmetic.ts";
import { decodeText } from "../support/encoding.ts";
import { isJunk } from "../support/junk.ts";
import { sha256 } from "../support/text.ts";
import { chooseEntry } from "./admission/entry.ts";
import { safePath } from "./admission/file-names.ts";
import { neededFiles } from "./admission/needed.ts";
import {
  isCode,
  isTooMuch,
  MOST,
  type PoolFile,
  poolFile,
  type SubmittedFile,
  withoutExcess,
} from "./admission/pool.ts";

/** The file that is run or called, with any files that were handed in beside it. */
export interface Submission extends SubmittedFile {
  /** Only those that the program needs are built with it. */
  others?: SubmittedFile[];
}

/** Several files, of which none is yet known to be the entry. */
export interface SubmittedFiles {
  files: SubmittedFile[];
}

/** Code that may be built and run. */
export interface Admitted extends Code {
  sourceHash: string;
  /** The names of its files, the entry's first. Absent if only one was handed in. */
  files?: string[];
  /** The names of the files that were joined by a guess, as in `Needed`. */
  guesses?: string[][];
  refusal?: undefined;
}

export type Admission = Admitted | { sourceHash: string; language?: Language; files?: string[]; refusal: Finding };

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

/** One of the instructor's programs, as a student would hand it in. */
export function readSolution({ name, path, source, files }: Solution, problem: Problem): Submission | SubmittedFiles {
  if (files) return { files };
  return source === undefined ? readSubmission(path, problem) : { filename: name, source };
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

/** Picks the entry among the files. Junk, and what is code in no language, is dropped unless there is nothing else. */
export function withEntry(handed: Submission | SubmittedFiles, problem: Problem): Submission {
  if (!("files" in handed)) return handed;
  const [first] = handed.files;
  if (!first) throw new UsageError("files: expected at least one file, found none.");
  const all = handed.files.map((file) => poolFile(file));
  const top = commonFolder(all.map(({ name }) => folderOf(name)));
  const wanted = all.filter(
    ({ name, submitted }) => isCode(name, sizeOf(submitted), problem) && !relativeTo(top, name).split("/").some(isJunk),
  );
  const code = withoutExcess(wanted, ({ name, submitted }) => ({ name, bytes: sizeOf(submitted) }));
  const files = code.map(({ submitted }) => submitted);
  if (files.length < 2) return files[0] ?? first;
  const entry = isTooMuch(files.map(sizeOf)) ? (files[0] as SubmittedFile) : chooseEntry(code, problem).submitted;
  return { ...entry, others: files.filter((file) => file !== entry) };
}

function sizeOf({ source }: SubmittedFile): number {
  return Buffer.byteLength(source);
}

/** Decides, without running anything, whether what was handed in is a program that this problem takes. */
export function admit(handed: Submission | SubmittedFiles, problem: Problem): Admission {
  const { others = [], ...entry } = withEntry(handed, problem);
  const alone = admitFile(entry, problem);
  if (others.length === 0) return alone;
  const { sourceHash, language } = alone;
  if (isTooMuch([entry, ...others].map(sizeOf)))
    return { sourceHash, language, refusal: { kind: "too-many-files", files: MOST.files, limitBytes: MOST.bytes } };
  if (alone.refusal) return { ...alone, files: [basename(safePath(entry.filename))] };
  return admitWithOthers(entry, others, alone.language, problem);
}

function admitFile({ filename, source }: SubmittedFile, problem: Problem): Admission {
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

/** A program that needs only its entry is admitted just as that file alone would be, with the same hash. */
function admitWithOthers(
  entry: SubmittedFile,
  others: SubmittedFile[],
  language: Language,
  problem: Problem,
): Admission {
  const pool = others.map((file) => poolFile(file));
  const needed = neededFiles(poolFile(entry), pool, language, problem);
  const nameOf = ({ name }: PoolFile): string => relativeTo(needed.root, name);
  const code = needed.files.map((file): SourceFile => ({ name: nameOf(file), text: file.text, owner: "student" }));
  const [first, ...rest] = code as [SourceFile, ...SourceFile[]];
  const sorted = rest.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const files = [first, ...sorted].map(({ name }) => name);
  const sourceHash = sha256(
    rest.length === 0 ? first.text : JSON.stringify([first, ...sorted].map(({ name, text }) => [name, text])),
  );
  const refusal = sizeFault(code, problem) ?? nameFault(needed.files, [poolFile(entry), ...pool], nameOf);
  if (refusal) return { sourceHash, language, files, refusal };
  const guesses = needed.guesses.map((group) => group.map(nameOf));
  return { sourceHash, language, sources: { entry: first, others: sorted }, files, guesses };
}

/** Each file may be as large as one alone, and all of them together four times that. */
function sizeFault(code: SourceFile[], problem: Problem): Finding | undefined {
  const { sourceBytes } = problem.limits;
  const large = code.find(({ text }) => Buffer.byteLength(text) > sourceBytes);
  if (large) return { kind: "too-large", limitBytes: sourceBytes, file: large.name };
  const limitBytes = mostBytes(problem);
  const isOver = sum(code.map(({ text }) => Buffer.byteLength(text))) > limitBytes;
  return isOver ? { kind: "too-large", limitBytes, isSeveral: true } : undefined;
}

/** Refuses a needed file that has a namesake with other contents, since Windows and macOS would keep only one of them. */
function nameFault(needed: PoolFile[], all: PoolFile[], nameOf: (file: PoolFile) => string): Finding | undefined {
  for (const file of needed) {
    const twin = all.find((other) => other.name.toLowerCase() === file.name.toLowerCase() && other.text !== file.text);
    if (twin) return { kind: "same-name", names: [nameOf(file), nameOf(twin)].sort() };
  }
  return undefined;
}
