import { basename, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { CaseTrial } from "../../judge/answer-key/case-trials.ts";
import type { MooshakWords } from "../../messages/mooshak.ts";
import { hasDemands } from "../../problem/code-rules.ts";
import { ProblemFiles } from "../../problem/files.ts";
import { plainSettings } from "../../problem/language-settings.ts";
import type { Problem } from "../../problem/problem.ts";
import { toPlain } from "../../problem/yaml-tree.ts";
import { DEFAULT_COMPARISON } from "../../values/output.ts";
import type { OwnSettings } from "./own-settings.ts";

/** Lists the files, besides problem.yaml and the cases, that can change a verdict. */
function judgingFiles({ checkerFile, validator }: Problem): string[] {
  const own = Object.keys(validator?.files ?? {}).map((name) => posix.join(validator?.folder ?? "", name));
  return checkerFile ? [basename(checkerFile), ...own] : own;
}

const timeoutOf = ({ limits }: Problem): number => Math.ceil(limits.timeMs / 1000);

export function ownSettingsOf(problem: Problem, tests: (readonly [string, CaseTrial])[]): OwnSettings {
  const written = toPlain(new ProblemFiles(problem.folder).yaml("problem.yaml")) as Record<string, unknown>;
  const { program, rules, limits, languages } = written;
  const paths = judgingFiles(problem);
  return {
    timeout: timeoutOf(problem),
    settings: { program: program ?? {}, rules, limits, languages },
    languages: plainSettings(problem.languageSettings),
    groups: Object.fromEntries(tests.flatMap(([name, { case: one }]) => (one.group ? [[name, one.group]] : []))),
    files: Object.fromEntries(paths.map((path, index) => [path, `juiz-${index + 1}-${path.replaceAll("/", "-")}`])),
  };
}

/** Lists what Mooshak will do differently from Juiz. */
export function lossesOf(problem: Problem, leftOut: string[], { lost }: MooshakWords): string[] {
  const { limits, cases, rules } = problem;
  const [task] = problem.tasks;
  const { compare, ignore, tolerance, presentation } = task?.kind === "program" ? task.comparison : DEFAULT_COMPARISON;
  const isMooshaks =
    presentation.earns === 0 && isDeepStrictEqual(new Set(presentation.covers), new Set(["spacing", "case"]));
  const losses = [
    leftOut.length > 0 && lost.cases(leftOut.join(", ")),
    (compare !== "exact" || ignore.length > 0) && lost.comparison,
    task?.kind === "program" && task.prompts === "ignore" && lost.prompts,
    tolerance && lost.tolerance,
    !isMooshaks && lost.presentation,
    (problem.checkerFile || problem.validator) && lost.checker,
    problem.stress && lost.stress,
    cases.some(({ group }) => group) && lost.groups,
    (rules.banned.length > 0 || hasDemands(rules) || rules.functions || rules.memory || rules.leaks) && lost.banned,
    problem.solutions.some(({ hint }) => hint) && lost.hints,
    Object.keys(problem.statement).length > 1 && lost.translation,
    limits.timeMs % 1000 !== 0 && lost.time(timeoutOf(problem)),
    lost.contestWide,
  ];
  return losses.filter((loss) => typeof loss === "string");
}
