import { join } from "node:path";
import { placeIn } from "../../findings/reference-fault.ts";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import type { CaseTrial } from "../../judge/answer-key/case-trials.ts";
import { plansBeyond } from "../../judge/run/run-submission.ts";
import { fitsLanguage, inputKey, kindOfTask } from "../../kinds/kinds.ts";
import { allowedLanguages } from "../../languages/languages.ts";
import { REPLY_BYTES } from "../../languages/run-limits.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { encodeBytes } from "../../support/bytes.ts";
import type { VerifyFinding } from "./report.ts";
import { finding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Looks for what would keep every student from full marks, whatever they wrote. It needs no reference. */
export async function checkSolvable(context: VerifyContext, key: AnswerKey): Promise<VerifyFinding[]> {
  return [
    ...checkAnswerSizes(context, key),
    ...checkLanguages(context, key),
    ...checkRepeatedInputs(context, key),
    ...checkSourceLimit(context, key),
    ...checkGeneratedFit(context, key),
    ...(await checkArbiter(context, key)),
  ];
}

function checkAnswerSizes({ problem, say, options }: VerifyContext, { cases, arbiter }: AnswerKey): VerifyFinding[] {
  const { bytes } = catalogue(options.lang ?? "en").unit;
  const { outputBytes } = problem.limits;
  return firstOf(cases, ({ input, expected: { prints = "", ...values }, case: { name, place } }) => {
    // Where other answers are allowed, a shorter one may be right.
    const level = arbiter.allowsOthers(input.task) ? "warning" : "fault";
    const printed = encodeBytes(prints).length;
    if (printed > outputBytes)
      return finding("solvable", level, say.overOutputLimit(name, bytes(printed), bytes(outputBytes)), place);
    if (Buffer.byteLength(JSON.stringify(values)) <= REPLY_BYTES) return undefined;
    return finding("solvable", level, say.overAnswerLimit(name, bytes(REPLY_BYTES)), place);
  });
}

function checkLanguages({ problem, say }: VerifyContext, { cases }: AnswerKey): VerifyFinding[] {
  const allowed = allowedLanguages(problem);
  const unfit = allowed.flatMap((language) =>
    firstOf(cases, (trial) => (fitsLanguage(trial, language) ? undefined : { language, case: trial.case })),
  );
  const level = unfit.length === allowed.length ? "fault" : "warning";
  return unfit.map(({ language, case: { name, place } }) =>
    finding("solvable", level, say.caseDoesNotFit(name, language.name), place),
  );
}

function checkGeneratedFit({ problem, say }: VerifyContext, key: AnswerKey): VerifyFinding[] {
  const place = { file: join(problem.folder, "problem.yaml") };
  return allowedLanguages(problem).flatMap((language) =>
    plansBeyond(language, key).map(({ task }) =>
      finding("solvable", "warning", say.noInputFits(task.name, language.name), place),
    ),
  );
}

/** Warns of a checker that is never asked, and of a validator that no right program vouches for and that refuses a case's own answer. */
async function checkArbiter(
  { problem, say }: VerifyContext,
  { arbiter, cases, reference }: AnswerKey,
): Promise<VerifyFinding[]> {
  const { checkerFile, validator, tasks, solutions } = problem;
  if (checkerFile && !arbiter.ruleOnFile && !tasks.some((task) => arbiter.allowsOthers(task)))
    return [finding("solvable", "warning", say.checkerUnused, { file: checkerFile })];
  const [first] = cases;
  if (!validator || !first || reference || solutions.some(({ verdict }) => verdict === "accepted")) return [];
  const ruling = await arbiter.rule(first, first.expected);
  return ruling.kind === "accepted"
    ? []
    : [finding("solvable", "warning", say.validatorRefusesAnswer(first.case.name), validator.place)];
}

function checkRepeatedInputs({ say }: VerifyContext, { cases, arbiter }: AnswerKey): VerifyFinding[] {
  const seen = new Map<string, CaseTrial>();
  return firstOf(
    cases.filter(({ input }) => !arbiter.allowsOthers(input.task) && !arbiter.ruleOnFile),
    (trial) => {
      const { input, expected } = trial;
      const earlier = seen.get(inputKey(input));
      seen.set(inputKey(input), trial);
      if (!earlier || kindOfTask(input.task).assess.agrees(input, earlier.expected, expected)) return undefined;
      return finding("solvable", "fault", say.casesContradict(earlier.case.name, trial.case.name), trial.case.place);
    },
  );
}

/** A reference that is longer than students' files may be suggests that no solution fits. */
function checkSourceLimit({ problem, say, options }: VerifyContext, { reference }: AnswerKey): VerifyFinding[] {
  if (!reference) return [];
  const { bytes } = catalogue(options.lang ?? "en").unit;
  const { sources } = reference.code;
  const size = Buffer.byteLength(sources.entry.text);
  const limit = problem.limits.sourceBytes;
  return size > limit
    ? [finding("solvable", "warning", say.overSourceLimit(bytes(size), bytes(limit)), placeIn(sources))]
    : [];
}

/** What is found for the first item that has anything, since the rest would mostly repeat it. */
function firstOf<Item, Found>(items: readonly Item[], find: (item: Item) => Found | undefined): Found[] {
  for (const item of items) {
    const found = find(item);
    if (found) return [found];
  }
  return [];
}
