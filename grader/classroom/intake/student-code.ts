// Finds which of a student's files make one program with the file that was picked for a problem.

import { posix } from "node:path";
import { fitness, isCopyOfProvided, MOST_CONTENDERS, takenLanguage } from "../../judge/admission/entry.ts";
import { isLeftover, isMain, isTest, namedProblem } from "../../judge/admission/file-names.ts";
import { givenFor } from "../../judge/admission/given.ts";
import { neededFiles } from "../../judge/admission/needed.ts";
import {
  byMerits,
  isPartOf,
  MOST,
  type PoolFile,
  poolFile,
  type SubmittedFile,
  stepsUp,
} from "../../judge/admission/pool.ts";
import { mostBytes } from "../../judge/submission.ts";
import type { Language } from "../../languages/language.ts";
import type { Problem } from "../../problem/problem.ts";
import { camelCase, topLevelSignatures } from "../../problem/signature.ts";
import type { FileCandidate, StudentFile } from "./candidates.ts";
import type { HoldReason } from "./intake.ts";
import { languageDespiteName, looksLikeCode, mayBeCode } from "./misnamed.ts";

/** A candidate, with the student's other files that it needs. */
export interface Program {
  entry: FileCandidate;
  others: StudentFile[];
  /** As in `fitness`. It is zero if the candidate could not be read. */
  fitness: number;
}

export const ownPath = ({ own }: StudentFile): string => own.join("/");

/** One student's files. Each is read at most once, and only when its text matters. */
export class StudentCode {
  private readonly contents = new Map<StudentFile, SubmittedFile>();
  private readonly unreadable = new Set<StudentFile>();

  constructor(
    private readonly works: StudentFile[],
    private readonly problems: Problem[],
  ) {}

  /** The best candidate stays the entry, unless it is only a part of another's program. docs/submissions.md has the rule. */
  async programAmong(best: FileCandidate, rest: FileCandidate[]): Promise<Program> {
    const first = await this.programOf(best);
    const { problem, work } = best;
    const language = takenLanguage(ownPath(work), problem);
    if (!language || best.standIn || this.unreadable.has(work) || work.item.failure) return first;
    const path = ownPath(work);
    const isCopy = isCopyOfProvided(path, problem);
    const isNamed = isNamedFor(best) || (givenFor(problem, language).runsEntry && isMain(path));
    if (first.fitness > 0 && !isCopy && (isNamed || best.matchedBy === "function")) return first;
    const rivals: Program[] = [];
    for (const rival of rest.filter(mayBeEntry).slice(0, MOST_CONTENDERS)) rivals.push(await this.programOf(rival));
    const better = rivals.filter((rival) => rival.fitness > 0 && rival.fitness >= first.fitness);
    const user = better.find(({ others }) => others.includes(work));
    const isUnlikely = isCopy || (!isNamed && (first.fitness === 0 || isTest(path) || isLeftover(path)));
    return user ?? (isUnlikely ? better.find(({ entry }) => entry.naming >= best.naming) : undefined) ?? first;
  }

  /** Why a problem that has no file is no sure zero, if one of these files may be its answer. */
  async doubtFrom(strays: StudentFile[], problem: Problem): Promise<HoldReason | undefined> {
    for (const work of strays) {
      const path = ownPath(work);
      if (work.item.kind !== "file" || !mayBeCode(path, problem) || !mayBeAnswer(path, problem)) continue;
      const { text } = await this.fileOf(work, problem);
      if (this.unreadable.has(work)) return "unreadable";
      if (looksLikeCode(path, text, problem) && this.couldAnswer(path, text, problem)) return "misnamed";
    }
    return undefined;
  }

  /** Whether the entry, or code that lost to it, is in a language that the problem takes but lacks that one's ending. */
  async isMisnamed({ work: entry, problem }: FileCandidate, losers: StudentFile[]): Promise<boolean> {
    for (const work of [entry, ...losers]) {
      const [path, { text }] = [ownPath(work), await this.fileOf(work, problem)];
      if ((work === entry || looksLikeCode(path, text, problem)) && languageDespiteName(path, text, problem))
        return true;
    }
    return false;
  }

  /** Whether code has what the problem runs. A program that tries out another problem's function does not count. */
  private couldAnswer(path: string, text: string, problem: Problem): boolean {
    const language = languageDespiteName(path, text, problem) ?? takenLanguage(path, problem);
    if (!language) return false;
    const theirs = this.problems
      .flatMap((other) => (other === problem ? [] : topLevelSignatures(other.needs)))
      .flatMap(({ name }) => [name, camelCase(name)]);
    const called = language.codeOnly(text).match(/(?<![\p{L}\p{N}_$])[\p{L}\p{N}_$]+(?=\()/gu) ?? [];
    const file = poolFile({ filename: `${posix.parse(path).name}${language.extensions[0]}`, source: text });
    return fitness(file, language, problem) > 0 && !called.some((name) => theirs.includes(name));
  }

  private async programOf(entry: FileCandidate): Promise<Program> {
    const { work, problem } = entry;
    const language = takenLanguage(ownPath(work), problem);
    if (!language || entry.standIn) return { entry, others: [], fitness: 0 };
    const pool = await this.poolAround(work, language, problem);
    const file = await this.fileOf(work, problem);
    const needed = pool.size === 0 ? [file] : neededFiles(file, [...pool.keys()], language, problem).files;
    const isNeeded = ([one, other]: [PoolFile, StudentFile]): boolean =>
      needed.some(({ submitted }) => submitted === one.submitted) ||
      // What cannot be read joins if its name is mentioned, so that the machine's failure is reported and is no zero.
      (this.unreadable.has(other) && needed.some(({ text }) => text.includes(posix.parse(one.name).name)));
    const others = [...pool].filter(isNeeded).map(([, other]) => other);
    return { entry, others, fitness: fitness(file, language, problem) };
  }

  /** The files that could be built with an entry. Of a student who has more than the limit, the nearest are taken. */
  private async poolAround(
    entry: StudentFile,
    language: Language,
    problem: Problem,
  ): Promise<Map<PoolFile, StudentFile>> {
    const isUsable = (work: StudentFile): boolean =>
      work !== entry && work.item.kind === "file" && !work.item.refusal && isPartOf(language, ownPath(work), problem);
    const nearest = byMerits(this.works.filter(isUsable), (work) => [
      -stepsUp(ownPath(entry), ownPath(work)),
      -work.own.length,
    ]);
    const pool = new Map<PoolFile, StudentFile>();
    let bytes = 0;
    for (const work of nearest.slice(0, MOST.files - 1)) {
      const file = await this.fileOf(work, problem);
      bytes += file.submitted.source.length;
      if (bytes > MOST.bytes) break;
      pool.set(file, work);
    }
    return pool;
  }

  private async fileOf(work: StudentFile, problem: Problem): Promise<PoolFile> {
    const submitted = this.contents.get(work) ?? { filename: ownPath(work), source: await this.read(work) };
    this.contents.set(work, submitted);
    const named = work.own.flatMap((part) => namedProblem(part, this.problems)?.problem ?? []);
    return Object.assign(poolFile(submitted), { isForeign: named.length > 0 && !named.includes(problem) });
  }

  private async read(work: StudentFile): Promise<Uint8Array | string> {
    try {
      if (work.item.failure) throw work.item.failure;
      return await work.item.read(Math.max(...this.problems.map(mostBytes)) + 1);
    } catch {
      this.unreadable.add(work);
      return "";
    }
  }
}

export function isNamedFor({ work, problem }: FileCandidate): boolean {
  return namedProblem(work.own.at(-1) ?? "", [problem]) !== undefined;
}

function mayBeEntry({ work, problem, standIn }: FileCandidate): boolean {
  return !standIn && !isTest(ownPath(work)) && isOwnWork(ownPath(work), problem);
}

/** In Portuguese a "teste" is also an exam, so `teste2.c` may be an answer as well as a test. */
function mayBeAnswer(path: string, problem: Problem): boolean {
  return isOwnWork(path, problem) && !isTest(path.replace(/(^|\/)(teste|test(?=\d))\d*(?=[./]|$)/gi, "$1exam"));
}

function isOwnWork(path: string, problem: Problem): boolean {
  return !isLeftover(path) && !isCopyOfProvided(path, problem);
}
