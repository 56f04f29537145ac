import { join } from "node:path";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { ProblemFiles } from "../../problem/files.ts";
import { onlyExplains } from "../../problem/read-settings.ts";
import { tryGuessedInputs } from "../guessed-inputs.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Under `use: explain` nothing that goes wrong shows in a grading, so this is where an instructor learns of it. */
export async function checkExplaining({ problem, options }: VerifyContext, key: AnswerKey): Promise<VerifyFinding[]> {
  if (options.stress === false || !onlyExplains(new ProblemFiles(problem.folder).yaml("problem.yaml"))) return [];
  const say = catalogue(options.lang ?? "en").infer;
  const place = { file: join(problem.folder, "problem.yaml") };
  const generated = await tryGuessedInputs(key);
  if (!generated) return [finding("generated", "warning", say.nothingExplains, place)];
  return [finding("generated", generated.usable > 0 ? "ok" : "warning", say.generated(generated), place)];
}
