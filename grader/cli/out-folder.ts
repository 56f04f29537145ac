import { existsSync, mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "../messages/errors.ts";
import { requireWritableFolder } from "../report/writable.ts";

const TABLES = ["grades.csv", "changes.csv"];
export const WRITTEN_ON_REQUEST = ["gradebook-moodle.csv", "gradebook-canvas.csv", "changes.csv"];

/** Makes the output folder. What it returns takes a new folder away again if nothing was written to it. */
export function prepareFolder(out: string, submissions: string, inputs: (string | undefined)[]): () => void {
  if (resolve(out) === resolve(submissions)) throw new UsageError((say) => say.usage.outIsSubmissions(out));
  const atRisk = inputs.find((path) => path && TABLES.some((name) => resolve(out, name) === resolve(path)));
  if (atRisk) throw new UsageError((say) => say.report.wouldOverwrite(atRisk));
  requireWritableFolder(out);
  const isNew = mkdirSync(out, { recursive: true }) !== undefined;
  return () => {
    if (isNew && existsSync(out) && readdirSync(out).length === 0) rmdirSync(out);
  };
}

/** What an earlier run wrote on request and this one did not, which could be uploaded by mistake. */
export function staleFiles(out: string, current: string[]): string[] {
  return WRITTEN_ON_REQUEST.map((name) => join(out, name)).filter(
    (path) => existsSync(path) && !current.some((other) => resolve(other) === resolve(path)),
  );
}
