import type { FailedCall } from "../../findings/failed-call.ts";
import type { AssessedRun, Criteria } from "../../kinds/kind.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";

/** A run that went wrong, as a result shows it, with the picture of its right answer. */
export async function showFailure(failure: AssessedRun, key: AnswerKey, criteria: Criteria): Promise<FailedCall> {
  const shown = kindOfTask(failure.input.task).show.failure(failure, criteria);
  const picture = await key.picture(failure.input);
  const { callNumber } = failure;
  return { ...shown, ...(picture && { picture }), ...(callNumber && { callNumber }) };
}
