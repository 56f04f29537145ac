import { join } from "node:path";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { usesChance } from "../../kinds/kinds.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Warns of a function that should use chance, where one that always gives the same right answer would pass every case. */
export function checkChance({ problem, options }: VerifyContext, { cases }: AnswerKey): VerifyFinding[] {
  const say = catalogue(options.lang ?? "en").chance;
  const file = join(problem.folder, "cases.yaml");
  return problem.tasks
    .filter((task) => usesChance(task) && !cases.some(({ input, expected }) => input.task === task && expected.varies))
    .map(({ name }) => finding("answers", "warning", say.neverVaries(name), { file }));
}
