import { mostBytes } from "../../judge/submission.ts";
import type { Why } from "../../messages/intake.ts";
import type { Problem } from "../../problem/problem.ts";
import { bestFirst, type Candidate, consider, type Work } from "./candidates.ts";
import { moodleLabel } from "./exports.ts";
import { InnerZips } from "./inner-zips.ts";
import type { HandedIn } from "./intake.ts";
import { fileOf, type Item } from "./item.ts";
import type { Owner } from "./owners.ts";
import { namedProblem } from "./recognise.ts";

export interface Matched {
  /** False where what looked like a student turned out to be something else. */
  isStudent: boolean;
  files: Omit<HandedIn, "student">[];
  left: { file: string; why: Why }[];
}

/** Picks a student's file for each problem, and accounts for the rest. */
export async function matchWork(owner: Owner, depth: number, problems: Problem[]): Promise<Matched> {
  const nobody = (why: Why): Matched => ({
    isStudent: false,
    files: [],
    left: owner.holdings.map(({ item }) => ({ file: fileOf(item), why })),
  });
  if (owner.loose && namedProblem(`${owner.student.id}.x`, problems)) return nobody((say) => say.noStudent);
  const zips = new InnerZips();
  try {
    const works = await worksOf(owner, depth, zips);
    if (isAnExport(owner, works)) return nobody((say) => say.wholeClass);
    const matched = await choose(works, problems);
    return owner.loose && matched.files.length === 0 ? nobody((say) => say.noStudent) : matched;
  } finally {
    zips.release();
  }
}

async function worksOf({ holdings }: Owner, depth: number, zips: InnerZips): Promise<Work[]> {
  const works: Work[] = [];
  for (const { item: held, label } of holdings) {
    for (const item of await zips.unpack(held)) {
      if (item.kind !== "file" && !item.failure) continue;
      const below = item.path.slice(depth + 1);
      const isFile = held.kind === "file" && held.path.length === depth + 1;
      const top = label.ownName ?? (isFile ? held.path[depth] : undefined);
      works.push({ item, own: top === undefined ? below : [top, ...below], late: label.late });
    }
  }
  return works;
}

/** A download that lies beside its unpacked copy, say. */
function isAnExport({ holdings, student }: Owner, works: Work[]): boolean {
  if (holdings.length > 1 || student.moodle || student.canvas) return false;
  return new Set(works.flatMap(({ own }) => moodleLabel(own[1] ?? "")?.key ?? [])).size > 1;
}

async function choose(works: Work[], problems: Problem[]): Promise<Matched> {
  const all: Candidate[] = [];
  const reasons = new Map<Work, Why>();
  for (const work of works) {
    const { candidates, why } = await consider(work, problems);
    all.push(...candidates);
    reasons.set(work, why);
  }
  const files: Matched["files"] = [];
  for (const problem of problems) {
    const [winner, ...others] = all.filter((one) => one.problem === problem).sort(bestFirst);
    if (!winner) continue;
    const losers = others.filter(({ standIn }) => !standIn).map(({ work }) => work);
    const handed = handedIn(winner, losers);
    files.push(handed);
    reasons.delete(winner.work);
    for (const work of losers) if (reasons.has(work)) reasons.set(work, passedOver(problem.id, handed.file));
  }
  return { isStudent: true, files, left: [...reasons].map(([{ item }, why]) => ({ file: fileOf(item), why })) };
}

const passedOver =
  (problem: string, winner: string): Why =>
  (say) =>
    say.passedOver(problem, winner);

function handedIn({ work: { item, late }, problem, matchedBy }: Candidate, losers: Work[]): Matched["files"][number] {
  return {
    problem: problem.id,
    file: fileOf(item),
    matchedBy,
    ...(losers.length > 0 && { passedOver: losers.map((loser) => fileOf(loser.item)) }),
    ...(item.modifiedAt && { modifiedAt: item.modifiedAt }),
    ...(late && { flaggedLate: true }),
    read: reader(item, mostBytes(problem) + 1),
  };
}

function reader(item: Item, most: number): HandedIn["read"] {
  return () => (item.failure ? Promise.reject(item.failure) : item.read(most));
}
