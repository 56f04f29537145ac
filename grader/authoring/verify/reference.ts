import { placeIn } from "../../findings/reference-fault.ts";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { asSubmission } from "../../judge/answer-key/reference.ts";
import { bannedFinding } from "../../judge/assess/banned.ts";
import { admit, readSubmission } from "../../judge/submission.ts";
import { ProblemError } from "../../problem/problem.ts";
import { sha256 } from "../../support/text.ts";
import { finding, type VerifyFinding } from "./report.ts";
import { asTried, callParts, type Tried, type VerifyContext, whyRejected } from "./tried.ts";

/** Judges the reference against its own answers. New processes give those again, which shows any chance or state. */
export async function tryReference(context: VerifyContext, { reference }: AnswerKey): Promise<Tried | undefined> {
  if (!reference) return undefined;
  const { judge, problem, options } = context;
  const code = asSubmission(problem, reference.code);
  // The reference is not admitted like a submission: it need not be in a language that students may use, nor as short.
  const admitted = { ...code, sourceHash: sha256(reference.code.sources.entry.text) };
  const result = await judge.judgeCode(problem, admitted, { ...options, reveal: true }, { isReference: true });
  return asTried({ name: reference.code.sources.entry.name, path: placeIn(reference.code.sources).file }, code, result);
}

/** Looks in the reference's own file, not in what it imports, and only if students may use its language. */
export async function checkBans({ judge, problem, say }: VerifyContext): Promise<VerifyFinding[]> {
  const file = problem.referenceFile;
  if (!file) return [];
  const admission = admit(readSubmission(file, problem), problem);
  if (admission.refusal) return [];
  const use = await bannedFinding(admission, problem.rules, judge.sandbox);
  if (use?.kind !== "banned") return [];
  return [finding("rules", "fault", say.referenceBanned(use.name), { file, line: use.line })];
}

export function checkReference(context: VerifyContext, reference: Tried | undefined): VerifyFinding[] {
  const { say, problem } = context;
  if (!reference) return [finding("reference", "note", say.noReference)];
  const { result, path: file } = reference;
  const warnings = result.warnings.map((text) => finding("rules", "warning", say.referenceWarned(text), { file }));
  if (result.verdict === "accepted") return [finding("reference", "ok", say.referenceRight), ...warnings];
  const differing = result.cases.flatMap(({ name, failure }) => {
    const one = problem.cases.find((other) => other.name === name);
    if (!one || !failure) return [];
    const isStated = failure.run
      ? one.stated.prints !== undefined &&
        ["output", "presentation", "silent", "checker"].includes(failure.finding.kind)
      : one.stated.returns !== undefined && failure.finding.kind === "value";
    if (!isStated) return [];
    const [, expected, actual = ""] = callParts(failure);
    return finding("answers", "fault", say.caseDiffers(name, expected, actual), one.place);
  });
  if (differing.length > 0) return differing;
  const isUnsteady = result.reason === "state" || result.reason === "value";
  const words = isUnsteady ? say.referenceUnsteady : say.referenceRejected;
  return [finding("reference", "fault", `${words} ${whyRejected(context, result)}`, { file }), ...warnings];
}

/** Warns of a picture that fails. Students are shown none in silence, so only this tells the instructor. */
export async function checkPictures(key: AnswerKey): Promise<VerifyFinding[]> {
  for (const { input } of key.cases.filter((trial) => trial.case.example)) {
    const picture = await key.reference?.picture(input);
    if (picture instanceof ProblemError) return [finding("pictures", "warning", picture.message)];
  }
  return [];
}
