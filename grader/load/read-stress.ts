import type * as z from "zod";
import { effortFor } from "../kinds/effort.ts";
import { generationOf } from "../kinds/files/generation.ts";
import { languageOfFile } from "../languages/languages.ts";
import { type Problem, ProblemError, type Solution, type StressSettings } from "../problem/problem.ts";
import type { YamlNode } from "../problem/yaml/node.ts";
import { nearest } from "../problem/yaml-tree.ts";
import type { problemSchema } from "./schema.ts";

type Asked = z.output<typeof problemSchema>["stress"];
type Generated = Pick<Problem, "tasks" | "referenceFile" | "stressFile" | "solutions">;

const STRESS_WEIGHT = 0.2;

/** What generated inputs are for. It is neither thing if stress is turned off, or nothing can make or answer them. */
export function readStress(asked: Asked, problem: Generated, root: YamlNode): Pick<Problem, "stress" | "explaining"> {
  if (!asked) return {};
  const { use, ...own } = asked === true ? {} : asked;
  const stress = stressSettings(own, problem);
  if (use !== "explain") return { stress: problem.referenceFile ? stress : undefined };
  if (own.weight)
    throw new ProblemError(
      nearest(root, ["stress", "weight"]),
      "weight: under `use: explain` generated inputs earn nothing. Remove one of the two.",
    );
  const referenceFile = problem.referenceFile ?? standInReference(problem.solutions);
  if (!stress || !referenceFile) return {};
  return { explaining: { stress: { ...stress, weight: 0, isGuess: true }, referenceFile } };
}

/** The right solution of one file that answers soonest. An imported problem often has such solutions and no reference. */
export function standInReference(solutions: Solution[]): string | undefined {
  const rank = ({ name }: Solution): number => languageOfFile(name)?.speedRank ?? Number.MAX_SAFE_INTEGER;
  const right = solutions.filter(({ verdict, files }) => verdict === "accepted" && !files);
  return right.sort((one, other) => rank(one) - rank(other))[0]?.path;
}

function stressSettings(own: Partial<StressSettings>, { tasks, stressFile }: Generated): StressSettings | undefined {
  const generated = tasks.filter((task) => {
    const isDeclared = stressFile !== undefined || !generationOf(task).needsArbitrary;
    return effortFor(task).runs > 0 && isDeclared && !task.files?.lacks;
  });
  if (generated.length === 0) return undefined;
  const counts = generated.map((task): [string, number] => [task.name, own.runs ?? effortFor(task).runs]);
  const runs = Math.min(...counts.map(([, count]) => count));
  const isUniform = generated.length === tasks.length && counts.every(([, count]) => count === runs);
  return { weight: STRESS_WEIGHT, ...own, runs, ...(!isUniform && { runsByTask: Object.fromEntries(counts) }) };
}
