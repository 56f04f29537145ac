import type { SubmittedFile } from "../../judge/admission/pool.ts";
import { mostBytes } from "../../judge/submission.ts";
import type { Why } from "../../messages/intake.ts";
import type { Problem } from "../../problem/problem.ts";
import { bestFirst, consider, type FileCandidate, type StudentFile } from "./candidates.ts";
import { moodleLabel } from "./exports.ts";
import { extractCode } from "./extract/extract.ts";
import { InnerZips } from "./inner-zips.ts";
import { type HandedIn, latest, type StudentWork } from "./intake.ts";
import { fileOf, type Item, nameOf } from "./item.ts";
import type { Owner } from "./owners.ts";
import { namedProblem } from "./recognise.ts";
import { isNamedFor, ownPath, type Program, StudentCode } from "./student-code.ts";

export interface Matched extends Omit<StudentWork, "student"> {
  /** False where what looked like a student turned out to be something else. */
  isStudent: boolean;
}

/** What a new repository holds before the student has written anything. */
const BOILERPLATE = /^(readme|licen[cs]e)(\.(md|txt))?$/i;

/** Picks a student's files for each problem, and accounts for the rest. */
export async function matchWork(owner: Owner, depth: number, problems: Problem[]): Promise<Matched> {
  const nobody = (why: Why): Matched => ({
    isStudent: false,
    files: [],
    held: new Map(),
    left: owner.holdings.map(({ item }) => ({ file: fileOf(item), why })),
  });
  if (owner.loose && namedProblem(`${owner.student.id}.x`, problems)) return nobody((say) => say.noStudent);
  const zips = new InnerZips();
  try {
    const works = await worksOf(owner, depth, zips, problems);
    if (isAnExport(owner, works)) return nobody((say) => say.wholeClass);
    const matched = await choose(works, problems);
    return owner.loose && matched.files.length === 0 ? nobody((say) => say.noStudent) : matched;
  } finally {
    zips.release();
  }
}

async function worksOf(
  { holdings }: Owner,
  depth: number,
  zips: InnerZips,
  problems: Problem[],
): Promise<StudentFile[]> {
  const works: StudentFile[] = [];
  for (const { item: held, label } of holdings) {
    const items: Item[] = [];
    for (const item of await zips.unpack(held)) items.push(...(await extractCode(item, label, problems)));
    for (const item of items) {
      if (item.kind !== "file" && !item.failure) continue;
      const below = item.path.slice(depth + 1);
      const isFile = held.kind === "file" && held.path.length === depth + 1;
      const top = label.ownName ?? (isFile ? held.path[depth] : undefined);
      works.push({ item, own: top === undefined ? below : [top, ...below], late: label.late });
    }
  }
  return works;
}

/** Whether what looks like one student's zip is a whole class's download, such as one beside its unpacked copy. */
function isAnExport({ holdings, student }: Owner, works: StudentFile[]): boolean {
  if (holdings.length > 1 || student.moodle || student.canvas) return false;
  return new Set(works.flatMap(({ own }) => moodleLabel(own[1] ?? "")?.key ?? [])).size > 1;
}

async function choose(works: StudentFile[], problems: Problem[]): Promise<Matched> {
  const all: FileCandidate[] = [];
  const reasons = new Map<StudentFile, Why>();
  let hasClosedFile = false;
  for (const work of works) {
    const { candidates, why, isClosed = false } = await consider(work, problems);
    hasClosedFile ||= isClosed;
    all.push(...candidates);
    reasons.set(work, why);
  }
  const files: Matched["files"] = [];
  const code = new StudentCode(works, problems);
  for (const problem of problems) {
    const [best, ...rest] = all.filter((one) => one.problem === problem).sort(bestFirst);
    if (!best || best.isDocument) continue;
    const program = await code.programAmong(best, rest);
    const used = [program.entry.work, ...program.others];
    const losers = [best, ...rest]
      .filter(({ standIn, work }) => !standIn && !used.includes(work))
      .map(({ work }) => work);
    const handed = handedIn(program, losers);
    files.push((await code.isMisnamed(program.entry, losers)) ? { ...handed, misnamed: true } : handed);
    for (const work of used) reasons.delete(work);
    for (const work of losers) if (reasons.has(work)) reasons.set(work, passedOver(problem.id, handed.file));
  }
  const isAllUngraded = files.length === 0 && works.some(({ item }) => !BOILERPLATE.test(nameOf(item)));
  const strays = [...reasons.keys()].filter((work) => !all.some((one) => one.work === work && isClaimed(one)));
  const held: Matched["held"] = new Map();
  for (const problem of problems.filter(({ id }) => !files.some((file) => file.problem === id))) {
    const isInDoubt = hasClosedFile || isAllUngraded || all.some((one) => one.problem === problem);
    const doubt = hasClosedFile ? undefined : await code.doubtFrom(strays, problem);
    if (doubt || isInDoubt) held.set(problem.id, doubt ?? "unreadable");
  }
  return {
    isStudent: true,
    files,
    left: [...reasons].map(([{ item }, why]) => ({ file: fileOf(item), why })),
    held,
  };
}

/** Whether the file's own name or code says that it is for this problem. Lying in the problem's folder does not. */
const isClaimed = (candidate: FileCandidate): boolean => candidate.matchedBy === "function" || isNamedFor(candidate);

const passedOver =
  (problem: string, winner: string): Why =>
  (say) =>
    say.passedOver(problem, winner);

function handedIn({ entry, others }: Program, losers: StudentFile[]): Matched["files"][number] {
  const { work, problem, matchedBy } = entry;
  const all = [work, ...others];
  const most = mostBytes(problem) + 1;
  const modifiedAt = latest(all.map(({ item }) => item.modifiedAt));
  const filesOf = (some: StudentFile[]): string[] => some.map(({ item }) => fileOf(item));
  return {
    problem: problem.id,
    file: fileOf(work.item),
    ...(others.length > 0 && { otherFiles: filesOf(others), readAll: readerOfAll(work, others, most) }),
    matchedBy,
    ...(losers.length > 0 && { passedOver: filesOf(losers) }),
    ...(modifiedAt && { modifiedAt }),
    ...(all.some(({ late }) => late) && { flaggedLate: true }),
    ...(all.some(({ item }) => item.extracted) && { extracted: true }),
    read: reader(work.item, most),
  };
}

function readerOfAll(entry: StudentFile, others: StudentFile[], most: number): HandedIn["readAll"] {
  const read = async (work: StudentFile): Promise<SubmittedFile> => ({
    filename: ownPath(work),
    source: await reader(work.item, most)(),
  });
  return async () => {
    const files: SubmittedFile[] = [];
    // They are read in turn, because each read may load the student's zip again.
    for (const work of others) files.push(await read(work));
    return { ...(await read(entry)), others: files };
  };
}

function reader(item: Item, most: number): HandedIn["read"] {
  return () => (item.failure ? Promise.reject(item.failure) : item.read(most));
}
