import { mostBytes } from "../../judge/submission.ts";
import { allowedLanguages, languageOfFile } from "../../languages/languages.ts";
import type { Why } from "../../messages/intake.ts";
import type { Problem } from "../../problem/problem.ts";
import { decodeText } from "../../support/encoding.ts";
import type { FileFacts } from "./intake.ts";
import { BadFileError, causeOf, fileOf, type Item } from "./item.ts";
import { compareNames } from "./names.ts";
import { functionsDefined, namedProblem } from "./recognise.ts";

const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|pptx?|xlsx?|html?|url|png|jpe?g|heic|gif|webp)$/i;

/** A student's file, with its path as the student made it: no wrapper, no student's folder, no export's prefix. */
export interface StudentFile {
  item: Item;
  own: string[];
  late?: boolean;
}

export interface FileCandidate {
  work: StudentFile;
  problem: Problem;
  matchedBy: FileFacts["matchedBy"];
  /** Compared in order; the higher wins. docs/submissions.md states the rule. */
  merits: number[];
  /** How surely its path says that it is for this problem. It is one of the merits. */
  naming: number;
  /** It could not be read, and only holds the place so that the problem does not count as not handed in. */
  standIn?: boolean;
  /** It has the problem's name, but is a document or a picture, which only a person can read. */
  isDocument?: boolean;
}

interface Considered {
  candidates: FileCandidate[];
  why: Why;
  /** Juiz could not look inside it, so it may hold the work for any problem. */
  isClosed?: boolean;
}

/** The problems that a file may be for, and what to say of it if it is graded for none. */
export async function consider(work: StudentFile, problems: Problem[]): Promise<Considered> {
  const { item, own } = work;
  if (item.refusal) return { candidates: [], why: item.refusal, isClosed: true };
  const name = own.at(-1) ?? "";
  const language = languageOfFile(name, problems);
  const named = item.kind === "file" ? namedProblem(name, problems) : undefined;
  const { text, failure } = language || named ? await look(item, problems) : { text: "", failure: item.failure };
  if (failure instanceof BadFileError) return { candidates: [], why: failure.why, isClosed: true };
  const isDocument = !language && !failure && (DOCUMENT.test(name) || text.includes("\0"));

  const candidates = problems.flatMap((problem): FileCandidate[] => {
    const byName = named?.problem === problem;
    if (failure && !byName)
      return named ? [] : [{ work, problem, matchedBy: "name", merits: [0.5], naming: 0, standIn: true }];
    // A file that cannot be read is taken to define every function, so that it does not lose to an older draft.
    const defined = failure ? problem.tasks.length : language ? functionsDefined(text, language, problem) : 0;
    const byFolder = language && own.slice(0, -1).some((part) => namedProblem(part, problems)?.problem === problem);
    // A whole program has no function to go by, but where it is the only problem any code must be for it.
    const isOnlyChoice = language && problems.length === 1 && problem.needs.main;
    if (!byName && !byFolder && defined === 0 && !isOnlyChoice) return [];
    const naming = byName ? 3 : byFolder ? 2 : named ? 0 : 1;
    const merits = [
      Number(Boolean(failure || allowedLanguages(problem).some(({ id }) => id === language?.id))),
      defined,
      naming,
      Number(failure !== undefined || text.trim() !== ""),
      Number(!item.extracted),
      Number(problem.needs.main && /^main\./i.test(name)),
      -own.length,
      byName ? named.copy : 0,
      Date.parse(item.modifiedAt ?? "") || 0,
    ];
    return [{ work, problem, merits, naming, matchedBy: byName || defined === 0 ? "name" : "function", isDocument }];
  });
  if (failure) return { candidates, why: (say) => say.unreadable(causeOf(failure)) };
  if (isDocument) return { candidates, why: (say) => say.document };
  return { candidates, why: language ? (say) => say.noProblem : (say) => say.notCode };
}

async function look(item: Item, problems: Problem[]): Promise<{ text: string; failure?: unknown }> {
  if (item.failure) return { text: "", failure: item.failure };
  try {
    return { text: decodeText(await item.read(Math.max(0, ...problems.map(mostBytes)) + 1)) };
  } catch (failure) {
    return { text: "", failure };
  }
}

export function bestFirst(a: FileCandidate, b: FileCandidate): number {
  const difference = a.merits.map((merit, index) => (b.merits[index] ?? 0) - merit).find((one) => one !== 0);
  return difference ?? compareNames(fileOf(a.work.item), fileOf(b.work.item));
}
