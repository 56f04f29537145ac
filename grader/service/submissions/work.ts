// Turns the files that were sent into a submission that the problem takes.

import { isOnePlainName } from "../../classroom/intake/handed-in.ts";
import { readSent, wantedFor } from "../../classroom/intake/one-student.ts";
import type { Finding } from "../../findings/finding.ts";
import { safePath } from "../../judge/admission/file-names.ts";
import { isPartOf, poolFile, type SubmittedFile } from "../../judge/admission/pool.ts";
import type { Result } from "../../judge/result/result.ts";
import { type Admitted, admit, mostBytes, type Submission, withEntry } from "../../judge/submission.ts";
import { findingWords } from "../../judge/wording/wording.ts";
import { commonFolder, folderOf, relativeTo } from "../../languages/linking.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { UsageError } from "../../messages/errors.ts";
import type { Lang } from "../../messages/lang.ts";
import { service as words } from "../../messages/service.ts";
import type { Problem } from "../../problem/problem.ts";
import { sum } from "../../support/arithmetic.ts";
import type { TextFile } from "../drafts/draft.ts";
import { Refusal } from "../refusal.ts";

/**
 * What is stored of the files: the entry, and the others of its language. It refuses what the problem does not take,
 * which would otherwise cost an attempt, or a zero where the last one counts.
 */
export async function acceptedWork(
  sent: SubmittedFile[],
  problem: Problem,
): Promise<Submission & { admitted: Admitted }> {
  const [first] = sent;
  const handed = first && sent.length === 1 && isOnePlainName(first.filename) ? first : await unpacked(sent, problem);
  const { others = [], ...entry } = withEntry(handed, problem);
  const admitted = admit({ ...entry, others }, problem);
  if (admitted.refusal) throw refusalFor(admitted.refusal, entry.filename);
  const kept = others.filter(({ filename }) => isPartOf(admitted.language, filename, problem));
  const limit = mostBytes(problem);
  if (sum([entry, ...kept].map(({ source }) => Buffer.byteLength(source))) > limit)
    throw refusal("too-large", (lang) => catalogue(lang).several.tooMuchToKeep(catalogue(lang).unit.bytes(limit)));
  if (!admitted.files) return { ...entry, admitted };
  const top = commonFolder([rootOf(entry.filename, admitted.files), ...kept.map(({ filename }) => folderOf(filename))]);
  const shortened = (file: SubmittedFile): SubmittedFile => ({ ...file, filename: relativeTo(top, file.filename) });
  return { ...shortened(entry), others: kept.map(shortened), admitted };
}

/** The folder that a result leaves out of the names of its files, which start with the entry's. */
export function rootOf(entry: string, [judged = entry]: string[] = []): string {
  return folderOf(entry.slice(0, entry.length - judged.length));
}

export function asTextFiles({ others = [], ...entry }: Submission): TextFile[] {
  return [entry, ...others].map((file) => ({ filename: file.filename, source: poolFile(file).text }));
}

async function unpacked(sent: SubmittedFile[], problem: Problem): Promise<{ files: SubmittedFile[] }> {
  const { files } = await readSent(sent, wantedFor(problem)).catch((error) =>
    Promise.reject(error instanceof UsageError ? refusal("invalid", (lang) => error.in(lang)) : error),
  );
  const named = files.map((file) => ({ ...file, filename: safePath(file.filename) }));
  const paths = named.map(({ filename }) => filename);
  const twice = paths.find(
    (path, index) => paths.indexOf(path) < index || paths.some((one) => one.startsWith(`${path}/`)),
  );
  if (twice) throw refusal("invalid", (lang) => catalogue(lang).several.sameName(twice));
  return { files: named };
}

function refusalFor(finding: Finding, filename: string): Refusal {
  if (finding.kind === "language")
    return refusal("invalid", (lang) => words[lang].wrongExtension(filename, finding.extensions.join(", ")));
  if (finding.kind === "too-large" && !finding.isSeveral && !finding.file)
    return refusal("too-large", (lang) => words[lang].tooLarge(catalogue(lang).unit.bytes(finding.limitBytes)));
  const isOverLimit = finding.kind === "too-large" || finding.kind === "too-many-files";
  return refusal(isOverLimit ? "too-large" : "invalid", (lang) => findingWords(finding, catalogue(lang)).message);
}

function refusal(kind: "invalid" | "too-large", reason: (lang: Lang) => string): Refusal {
  return new Refusal(kind, { en: reason("en"), pt: reason("pt") });
}

/** Every file of a submission, each named as its result names it. */
export function namedFiles(
  entry: string,
  files: TextFile[],
  result: Pick<Result, "files"> | null,
): { name: string; text: string }[] {
  const root = rootOf(entry, result?.files);
  return files.map((file) => ({ name: relativeTo(root, file.filename), text: file.source }));
}
