import { join } from "node:path";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { ProblemFiles } from "../../problem/files.ts";
import { child } from "../../problem/yaml-tree.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Warns of a task that has no stress for want of declared files, and of a declared file that is never written. */
export function checkFiles({ problem, options }: VerifyContext, { cases, plans }: AnswerKey): VerifyFinding[] {
  const say = catalogue(options.lang ?? "en").files;
  const file = join(problem.folder, "problem.yaml");
  const root = new ProblemFiles(problem.folder).yaml("problem.yaml");
  const setting = child(root, "stress");
  const wantsStress = problem.referenceFile && !(setting?.kind === "scalar" && setting.value === false);
  const unstressed = problem.tasks.flatMap(({ name, files }) =>
    wantsStress && files?.lacks ? finding("generated", "warning", say.unstressed(name, files.lacks), { file }) : [],
  );
  const trials = [...cases, ...plans.flatMap((plan) => plan.trials)];
  const declared = new Set(
    problem.tasks.flatMap(({ files }) => files?.writes ?? []).flatMap(({ name, param }) => (param ? [] : name)),
  );
  const unwritten = [...declared]
    .filter((name) => !trials.some(({ expected }) => typeof expected.writes?.[name] === "string"))
    .map((name) => finding("answers", "warning", say.neverWritten(name), { file, line: child(root, "writes")?.line }));
  return [...unstressed, ...unwritten];
}
