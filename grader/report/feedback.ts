import type { FailedCall } from "../findings/failed-call.ts";
import { type Finding, hitLimit } from "../findings/finding.ts";
import type { CaseResult, Result, StressResult } from "../judge/result/result.ts";
import { forStudent } from "../judge/wording/for-student.ts";
import { findingWords, warningWords } from "../judge/wording/wording.ts";
import { type Catalogue, catalogue, catalogueFor } from "../messages/catalogue.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import { type Block, gridBlocks } from "../statement/blocks.ts";
import { sum } from "../support/arithmetic.ts";
import { callLines, traceLines } from "./call-lines.ts";
import { lineBlocks, stepBlocks } from "./why-blocks.ts";

const MAX_LISTED_CASES = 6;

/** A failed call, and the sentence that introduces it. */
interface Shown {
  intro: string;
  failure: FailedCall;
  /** Its input is a guess, which counts for nothing. */
  isGuess?: boolean;
}

/** The facts beside the verdict, such as "56/100" and "14 of 20 cases". */
export function headlineFacts({ score, maxScore, cases, stress, verdict }: Result, lang: Lang): string[] {
  const { report, unit } = catalogue(lang);
  if (score === null) return [];
  const passed = cases.filter((one) => one.verdict === "accepted").length;
  return [
    `${unit.number(score)}/${maxScore}`,
    ...(cases.some((one) => one.verdict !== "skipped") ? [report.casesPassed(passed, cases.length)] : []),
    ...(stress && verdict === "accepted" ? [stressFact(stress, lang)] : []),
    ...(stress && verdict !== "accepted" && passed > 0 && passed === cases.length ? [report.stressFailed] : []),
  ];
}

function stressFact({ runs, functions }: StressResult, lang: Lang): string {
  const { report } = catalogue(lang);
  const planned = sum(functions.map((one) => one.planned ?? one.runs));
  return planned > runs && functions.some((one) => one.planned)
    ? report.stressCutShort(runs, planned)
    : report.stressPassed(runs);
}

/** All that a student is told below the verdict. A page leaves out the table of steps, since it has a stepper. */
export function feedbackBlocks(whole: Result, lang: Lang, { withSteps = false, withCases = true } = {}): Block[] {
  const result = forStudent(whole, lang);
  const say = catalogueFor(result, lang);
  const shown = shownFailures(result, say);
  // Where functions have a main beside them, each failure is worded as that of its own part.
  const wordsFor = ({ run }: FailedCall): Catalogue => catalogueFor({ program: run && true }, lang);
  const key = JSON.stringify(result.finding);
  const deciding = shown.find(({ failure }) => JSON.stringify(failure.finding) === key);
  const others = shown.filter((one) => one !== deciding);
  return [
    ...withHintsOnce([
      ...findingBlocks(result.finding, say, deciding),
      ...others.flatMap((one) => findingBlocks(one.failure.finding, wordsFor(one.failure), one)),
    ]),
    ...lineBlocks(result, say),
    ...(withSteps ? stepBlocks(result, say) : []),
    ...(withCases ? caseBlocks(result.cases, lang) : []),
    ...(result.files ? [{ kind: "text", text: say.several.judged(result.files) } as const] : []),
    ...result.notices.map(
      (warning): Block => ({
        kind: "note",
        tone: "warning",
        label: say.report.warning,
        text: warningWords(warning, say),
      }),
    ),
  ];
}

/** A hint that introduces code stays with its code. */
function withHintsOnce(blocks: Block[]): Block[] {
  const said = new Set<string>();
  return blocks.filter(
    (block, index) =>
      block.kind !== "note" || said.size < said.add(block.text).size || blocks[index + 1]?.kind === "code",
  );
}

/** Each function's counterexample or else its first failed example, and whatever was revealed. */
function shownFailures({ stress, cases, finding }: Result, { report }: Catalogue): Shown[] {
  const shown: Shown[] = [];
  for (const { counterexample: failure } of stress?.functions ?? []) {
    const intro = failure && hitLimit(failure.finding) ? report.firstInput : report.smallestInput;
    if (failure) shown.push({ intro, failure, isGuess: stress?.use === "explain" });
  }
  for (const { name, example, failure } of cases) {
    if (!failure) continue;
    const explained = shown.filter((one) => one.failure.call === failure.call).map((one) => one.failure.finding.kind);
    const decides = failure.finding.kind === finding.kind && !explained.includes(finding.kind);
    if (!example) shown.push({ intro: report.inHiddenCase(name), failure });
    else if (explained.length === 0 || decides) shown.push({ intro: report.inExample(name), failure });
  }
  return shown;
}

function findingBlocks(finding: Finding, say: Catalogue, shown?: Shown): Block[] {
  const { lang } = say;
  const { message, hint: usual, code, said, output } = findingWords(finding, say);
  const hint = shown?.failure.hint ? inLang(shown.failure.hint, lang).trim() : usual;
  const trace = "error" in finding ? traceLines(finding.error, say) : [];
  const blocks: Block[] = [{ kind: "text", text: message }];
  const compilerSays: Block = { kind: "text", text: say.compiled.compilerSays };
  if (output) blocks.push(...(said ? [compilerSays] : []), { kind: "code", lines: output });
  else if (trace.length > 0) blocks.push({ kind: "code", lines: trace });
  if (said && !output) blocks.push(compilerSays, { kind: "code", lines: [said] });
  if (shown) blocks.push({ kind: "text", text: shown.intro }, ...failedCallBlocks(shown.failure, lang));
  if (shown?.isGuess) blocks.push({ kind: "text", text: say.input.guessed });
  if (hint) blocks.push({ kind: "note", tone: "hint", label: say.report.hint, text: hint });
  if (code) blocks.push({ kind: "code", lines: code.split("\n") });
  return blocks;
}

/** The input drawn, the call to paste, and what it should have done. */
function failedCallBlocks(failure: FailedCall, lang: Lang): Block[] {
  const say = catalogue(lang);
  return [
    ...gridBlocks(failure.drawings, failure.picture, lang, say),
    { kind: "code", lines: callLines(failure, say) },
  ];
}

function caseBlocks(cases: CaseResult[], lang: Lang): Block[] {
  const { report, verdict: verdicts } = catalogue(lang);
  const failed = cases.filter(({ verdict }) => !["accepted", "skipped", "invalid-submission"].includes(verdict));
  if (failed.length === 0) return [];
  // Those with the instructor's feedback are the ones worth the room.
  const listed = failed.toSorted((a, b) => Number(!a.feedback) - Number(!b.feedback)).slice(0, MAX_LISTED_CASES);
  const items = listed.map(
    ({ name, verdict, feedback }) =>
      `${name}: ${verdicts[verdict]}${feedback ? `. ${inLang(feedback, lang).trim()}` : ""}`,
  );
  if (failed.length > listed.length) items.push(report.moreCases(failed.length - listed.length));
  const skipped = cases.filter(({ verdict }) => verdict === "skipped").length;
  return [
    { kind: "text", text: report.failedCases },
    { kind: "list", items },
    ...(skipped > 0 ? [{ kind: "text", text: report.skippedCases(skipped) } as const] : []),
  ];
}
