import { join, resolve } from "node:path";
import { type ClassOptions, cacheFolder, gradeClass } from "../classroom/grade.ts";
import { compareRuns, readEarlierRun } from "../classroom/grades/compare.ts";
import type { ClassResults } from "../classroom/results.ts";
import { catalogue } from "../messages/catalogue.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { classSummary } from "../report/ci/step-summary.ts";
import { classText } from "../report/class-text.ts";
import { doubtBlocks } from "../report/doubt-blocks.ts";
import { changesCsv, changesText } from "../report/gradebook/changes.ts";
import { fillGradebook, type Gradebook, readGradebook } from "../report/gradebook/fill.ts";
import { gradeWarnings } from "../report/gradebook/grades-csv.ts";
import { heldLines } from "../report/gradebook/held.ts";
import { requireWritableOutputs, writeOutputs } from "../report/outputs.ts";
import { PLAIN, styleFor } from "../report/style.ts";
import { blocksText } from "../report/terminal.ts";
import { requireWritableFile } from "../report/writable.ts";
import type { RemoteWorkers } from "../service/queue/remote.ts";
import { writeAtomically } from "../support/atomic.ts";
import type { JudgingOptions } from "./options.ts";
import { prepareFolder, staleFiles, WRITTEN_ON_REQUEST } from "./out-folder.ts";
import { appendStepSummary, EXIT, notify, print, printJson } from "./output.ts";
import { showProgress } from "./progress.ts";
import { withJudge } from "./with-judge.ts";

export interface GradeFlags
  extends JudgingOptions,
    Pick<ClassOptions, "course" | "roster" | "teams" | "overrides" | "similarity" | "why"> {
  out: string;
  excel?: boolean;
  gradebook?: string;
  gradebookColumn?: string;
  compare?: string;
  cacheDir?: string;
  database?: string;
  failUnder?: number;
}

export async function runGrade(submissions: string, flags: GradeFlags, lang: Lang): Promise<void> {
  const { report } = catalogue(lang);
  const { out, excel = false } = flags;
  if (flags.gradebookColumn !== undefined && flags.gradebook === undefined)
    throw new UsageError((say) => say.report.columnAlone);
  requireWritableOutputs(out);
  for (const name of WRITTEN_ON_REQUEST) requireWritableFile(join(out, name));
  // Read first: a fault in either should not cost a run, and the run may overwrite the earlier results.
  const gradebook = flags.gradebook === undefined ? undefined : readGradebook(flags.gradebook, flags.gradebookColumn);
  const earlier = flags.compare === undefined ? undefined : readEarlierRun(flags.compare);
  const graded = await gradeAndWrite(submissions, flags, gradebook, lang);
  const tell = flags.json ? notify : (text: string) => print(`${text}\n`);
  if (flags.json) {
    printJson(graded);
    const doubts = doubtBlocks(graded, lang);
    if (doubts.length > 0) notify(blocksText(doubts, PLAIN).trimEnd());
    heldLines(graded, lang).forEach(notify);
  } else print(`${classText(graded, lang, styleFor(process.stdout))}\n`);
  gradeWarnings(graded, lang).forEach(notify);
  const written = [flags.gradebook ?? ""];
  if (earlier) {
    written.push(join(out, "changes.csv"));
    const changes = compareRuns(earlier, graded);
    await writeAtomically(join(out, "changes.csv"), changesCsv(changes, { lang, excel }));
    tell(changesText(changes, lang));
  }
  if (gradebook) {
    const { name, bytes, notes } = fillGradebook(gradebook, graded, lang);
    const path = join(out, resolve(out, name) === resolve(flags.gradebook ?? "") ? `filled-${name}` : name);
    await writeAtomically(path, bytes);
    written.push(path);
    notes.forEach(notify);
    tell(report.gradebookWritten(path));
  }
  staleFiles(out, written).map(report.stale).forEach(notify);
  await appendStepSummary(async () => classSummary(graded, lang));
  if (!flags.json) tell(report.written(out));
  process.exitCode = exitStatus(graded, lang, flags.failUnder);
}

async function gradeAndWrite(
  submissions: string,
  flags: GradeFlags,
  gradebook: Gradebook | undefined,
  lang: Lang,
): Promise<ClassResults> {
  const { seed, stress, why, jobs, course, roster, teams, overrides, similarity, out, excel } = flags;
  const progress = await showProgress(lang);
  const options = {
    lang,
    seed,
    stress,
    why,
    jobs,
    course,
    roster,
    teams,
    gradebookRows: gradebook?.entries.map(({ student }) => student),
    overrides,
    similarity,
    out,
    cache: flags.cacheDir,
    refresh: !flags.cache,
  };
  const onWarning = (message: string): void => {
    progress.clear();
    notify(message);
  };
  const removeIfUnused = prepareFolder(out, submissions, [roster, teams, flags.gradebook]);
  if (flags.cache && !cacheFolder(submissions, options)) notify(catalogue(lang).report.cacheAmongSubmissions);
  // The sandbox is not required with workers, because then no student's code runs on this machine.
  const confinement = flags.database === undefined ? "required" : "preferred";
  let workers: RemoteWorkers | undefined;
  return withJudge(flags.sandbox ? confinement : "none", lang, async (judge) => {
    if (flags.database !== undefined) {
      const { RemoteWorkers } = await import("../service/queue/remote.ts");
      workers = await RemoteWorkers.open(flags.database, judge.sandbox, flags.sandbox, (what) =>
        onWarning(serving[lang].remote[what]),
      );
    }
    return gradeClass(
      judge,
      submissions,
      flags.problems,
      { ...options, onProgress: progress.update, onWarning },
      async (graded, sourceOf) => {
        await writeOutputs(out, graded, sourceOf, { lang, excel });
        return graded;
      },
      workers,
    );
  }).finally(async () => {
    progress.clear();
    removeIfUnused();
    await workers?.close();
  });
}

function exitStatus({ results, grades }: ClassResults, lang: Lang, threshold = 0): number {
  if (results.some(({ score }) => score === null)) return EXIT.failed;
  const under = grades.filter(({ grade }) => grade !== null && grade < threshold).length;
  if (under === 0) return EXIT.done;
  const { report, unit } = catalogue(lang);
  notify(report.under(under, unit.number(threshold)));
  return EXIT.notAccepted;
}
