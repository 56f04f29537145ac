import { join } from "node:path";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { coderunnerFormat } from "./coderunner/index.ts";
import type { Format, Found } from "./format.ts";
import { Unusable } from "./imported.ts";
import { kattisFormat } from "./kattis/index.ts";
import { mooshakFormat } from "./mooshak/index.ts";
import { openSource, type Source } from "./source.ts";
import { writeProblem } from "./write-problem.ts";

const FORMATS: Format[] = [mooshakFormat, kattisFormat, coderunnerFormat];

export interface ImportReport {
  schema: 1;
  problems: { id: string; folder: string; format: string; from: string; cases: number; notes: string[] }[];
  /** Problems that were not written. */
  skipped: { from: string; why: string }[];
  notes: string[];
}

/** Writes a folder under `out` for each problem in a folder or a zip. One bad problem does not stop the others. */
export async function importProblems(path: string, out: string, lang: Lang): Promise<ImportReport> {
  const source = await openSource(path);
  const report: ImportReport = { schema: 1, problems: [], skipped: [], notes: [] };
  const taken = new Set<string>();
  try {
    for (const [format, found] of await findProblems(source, path)) {
      report.notes.push(...(found.notes ?? []).map((note) => note(lang)));
      for (const one of found.problems) {
        const from = one.from || source.name;
        try {
          const problem = await one.read();
          const id = claimId(problem.id, taken);
          const folder = join(out, id);
          await writeProblem(problem, folder, lang);
          const notes = problem.notes.map((note) => note(lang));
          report.problems.push({ id, folder, format, from, cases: (problem.codeCases ?? problem.cases).length, notes });
        } catch (error) {
          if (!(error instanceof Unusable)) throw error;
          report.skipped.push({ from, why: error.note(lang) });
        }
      }
    }
    return report;
  } finally {
    source.close();
  }
}

async function findProblems(source: Source, path: string): Promise<[string, Found][]> {
  const all: [string, Found][] = [];
  try {
    for (const format of FORMATS) all.push([format.id, await format.find(source)]);
  } catch (error) {
    throw error instanceof Unusable ? new UsageError(({ lang }) => error.note(lang)) : error;
  }
  if (all.some(([, { problems }]) => problems.length > 0)) return all;
  throw new UsageError((say) => say.importing.nothingFound(path));
}

/** Makes a folder's name that differs from those taken, even on a disk that ignores letter case. */
function claimId(wanted: string, taken: Set<string>): string {
  const words = wanted.normalize().match(/[\p{L}\p{N}_]+/gu) ?? ["problem"];
  const stem = [...words.join("-")].slice(0, 60).join("");
  let id = stem;
  for (let count = 2; taken.has(id.toLowerCase()); count++) id = `${stem}-${count}`;
  taken.add(id.toLowerCase());
  return id;
}
