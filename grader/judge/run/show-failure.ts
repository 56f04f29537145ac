import type { FailedCall } from "../../findings/failed-call.ts";
import type { Code } from "../../findings/program-error.ts";
import type { AssessedRun, Criteria } from "../../kinds/kind.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";

/** A run, and the code that made it. */
export interface RunBehind {
  run: AssessedRun;
  code: Code;
}

/** A result holds only plain JSON, so the runs are kept beside it. A failure's `code` is the same object in each copy. */
const runs = new WeakMap<FailedCall["code"], RunBehind>();

/** What a failure in a result that this process has just made was drawn from. */
export function runBehind({ code }: FailedCall): RunBehind | undefined {
  return runs.get(code);
}

/** A run that went wrong, as a result shows it, with the picture of its right answer. */
export async function showFailure(failure: AssessedRun, key: AnswerKey, criteria: Criteria): Promise<FailedCall> {
  const shown = kindOfTask(failure.input.task).show.failure(failure, criteria);
  runs.set(shown.code, { run: failure, code: { language: criteria.language, sources: criteria.sources } });
  const picture = await key.picture(failure.input);
  const { callNumber } = failure;
  return { ...shown, ...(picture && { picture }), ...(callNumber && { callNumber }) };
}
