import type { Finding, Warning } from "../findings/finding.ts";
import { programError, type Source } from "../findings/program-error.ts";
import type { SyntaxFault, Target } from "../languages/language.ts";
import type { Observation, RunEvent } from "../languages/observation.ts";
import type { Changed } from "../languages/protocol.ts";
import type { Input, Outcome, Rules } from "../problem/problem.ts";
import { sameValue } from "../values/compare.ts";
import { conform, type TypeMismatch } from "../values/conform.ts";
import { compareOutput } from "../values/output.ts";
import type { Type } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import type { Checker } from "./assess/checker.ts";
import type { Validator } from "./assess/validator.ts";
import { outputFinding, withProgramStumble } from "./assess-program.ts";
import { isClass, stepEvent, stepTrials } from "./steps.ts";

export interface Standards extends Source, Target {
  rules: Rules;
  checker?: Checker;
  validator?: Validator;
}

export interface Assessment {
  finding: Finding;
  warnings: Warning[];
}

/** One call with its right answer. */
export interface Trial {
  input: Input;
  expected: Outcome;
}

type Answer = Extract<RunEvent, { kind: "returned" | "raised" }>;

/** The one place where a run becomes right or wrong. It is pure. */
export function assess(trial: Trial, observation: Observation, standards: Standards): Assessment {
  const { event, printed, during } = observation;
  if (trial.input.signature.isProgram) {
    const finding =
      event.kind === "returned" ? outputFinding(trial, observation, standards) : runFault(observation, standards);
    return { finding: withProgramStumble(finding), warnings: [] };
  }
  const isAnswer = event.kind === "returned" || (event.kind === "raised" && isDeclared(trial.input, event.names));
  if (during === "load" || !isAnswer) return { finding: runFault(observation, standards, trial.input), warnings: [] };
  const broken = brokenRules(trial.input, event, printed, standards);
  const ruleOf = ({ kind }: Warning) => (kind === "printed" ? standards.rules.printing : standards.rules.mutation);
  const forbidden = broken.find((breach) => ruleOf(breach) === "forbid");
  const wrong = wrongResult(trial, event, printed, standards) ?? wrongChange(trial, event.changed, standards);
  const output = wrongOutput(trial, event, printed);
  const breach: Finding | undefined =
    forbidden && (forbidden.kind === "mutated" ? { kind: "mutated", param: forbidden.param } : { kind: "printed" });
  const finding = (output?.kind === "no-output" ? output : wrong) ?? breach ?? output ?? { kind: "accepted" };
  return { finding, warnings: finding.kind === "accepted" ? broken.filter((one) => ruleOf(one) === "warn") : [] };
}

/** What is wrong with a load or a call that gave no answer. */
export function runFault({ event, during }: Observation, standards: Standards, input?: Input): Finding {
  const { limits, language } = standards;
  const duringLoad = during === "load";
  switch (event.kind) {
    case "limit":
      if (event.limit === "time" || event.limit === "idle")
        return { kind: event.limit, limitMs: limits.timeMs, duringLoad };
      if (event.limit === "memory") return { kind: "memory", limitBytes: limits.memoryBytes };
      return event.limit === "output"
        ? { kind: "too-much-output", limitBytes: limits.outputBytes }
        : { kind: "answer-too-large" };
    case "raised": {
      const error = programError(standards, event.names[0] ?? "", event.message, event.frames);
      if (!event.wrongArity || !input) return { kind: "exception", error, duringLoad };
      return {
        kind: "exception",
        error: { ...error, stumble: "arity" },
        duringLoad,
        declaration: language.declaration(input.signature),
      };
    }
    case "unfit":
      return input
        ? { kind: "wrong-signature", found: event.found, declaration: language.declaration(input.signature) }
        : { kind: "garbled" };
    case "syntax":
      return syntaxFinding(event.fault, standards);
    case "crashed": {
      const error = programError(standards, event.signal, event.lastWords, event.frames);
      return { kind: "crashed", error, stackOverflow: event.stackOverflow };
    }
    case "exited":
    case "signalled":
      return event;
    default:
      return { kind: "garbled" };
  }
}

export function syntaxFinding({ line, message, limit, output, cause }: SyntaxFault, source: Source): Finding {
  if (limit) return { kind: "compiler-limit", limit };
  // A fault at the very end of the file is reported on the empty line after it.
  const last = source.lines.findLastIndex((code) => code.trim() !== "") + 1;
  return {
    kind: "syntax",
    error: programError(source, "", message, line ? [{ line: Math.min(line, last), name: "" }] : []),
    ...(output !== undefined && { output }),
    ...(cause && { cause }),
  };
}

function isDeclared({ signature }: Input, names: string[]): boolean {
  return signature.raises.some((name) => names.includes(name));
}

function wrongResult(
  { input, expected }: Trial,
  answer: Answer,
  printed: string,
  standards: Standards,
): Finding | undefined {
  if (answer.kind === "raised") {
    if (expected.raises !== undefined && answer.names.includes(expected.raises)) return undefined;
    return {
      kind: "should-not-raise",
      error: programError(standards, answer.names[0] ?? "", answer.message, answer.frames),
    };
  }
  if (expected.raises !== undefined) return { kind: "should-raise", name: expected.raises };
  if (isClass(input)) return wrongStep({ input, expected }, answer.value, printed, standards)?.finding;
  const { returns, prints } = input.signature;
  const conformed = conform(returns, answer.value, standards.language.dialect);
  if (!conformed.mismatch && sameValue(returns, expected.returns ?? null, conformed.value)) return undefined;
  if (answer.value === null && printed !== "" && !prints)
    return { kind: "prints-instead", forbidden: standards.rules.printing === "forbid" };
  if (!conformed.mismatch) {
    if (!standards.checker?.covers(input.signature)) return { kind: "value" };
    const ruling = standards.checker.rule(input, conformed.value, expected.returns ?? null);
    return ruling.ok ? undefined : { kind: "checker", why: ruling.why };
  }
  if (answer.value !== null) return typeFinding(conformed.mismatch, standards);
  const suspectLine = standards.language.emptyReturn?.(standards.lines);
  return { kind: "no-return", ...(suspectLine && { suspectLine }) };
}

/** The first step on an object whose answer is wrong. */
export function wrongStep(
  trial: Trial,
  answers: Value,
  printed: string,
  standards: Standards,
): { index: number; finding: Finding } | undefined {
  for (const [index, step] of stepTrials(trial).entries()) {
    const finding = wrongResult(step, stepEvent(answers, index), printed, { ...standards, checker: undefined });
    if (finding) return { index, finding };
  }
  return undefined;
}

function typeFinding(
  { path, expected, actual, expectedName, actualName = "?" }: TypeMismatch,
  { language }: Standards,
): Finding {
  const word = (kind: TypeMismatch["actual"]): string =>
    kind === "other" ? actualName : language.notation.kinds[kind];
  return { kind: "type", expected: expectedName ?? word(expected), actual: word(actual), inside: path.length > 0 };
}

function wrongChange({ input, expected }: Trial, changed: Changed, standards: Standards): Finding | undefined {
  const wrong = input.signature.params.find(({ name, type }, index) => {
    const wanted = expected.after?.[name];
    if (wanted === undefined) return false;
    const after = changed[index];
    return after === undefined
      ? !sameValue(type, wanted, input.args[index] ?? null)
      : !equals(type, wanted, after, standards);
  });
  return wrong && { kind: "after", param: wrong.name };
}

function wrongOutput({ expected }: Trial, answer: Answer, printed: string): Finding | undefined {
  const match = expected.prints === undefined ? "same" : compareOutput(expected.prints, printed);
  if (match === "same") return undefined;
  if (match === "presentation") return { kind: "presentation" };
  const returnedInstead =
    printed === "" && answer.kind === "returned" && answer.value !== null && expected.returns == null;
  return { kind: returnedInstead ? "no-output" : "output" };
}

function brokenRules(
  { signature, args }: Input,
  { changed }: Answer,
  printed: string,
  standards: Standards,
): Warning[] {
  const call = signature.name;
  const broken: Warning[] = printed !== "" && !signature.prints ? [{ kind: "printed", call }] : [];
  for (const [index, { name, type }] of signature.params.entries()) {
    const after = changed[index];
    if (after === undefined || signature.changes.includes(name)) continue;
    if (!equals(type, args[index] ?? null, after, standards)) broken.push({ kind: "mutated", call, param: name });
  }
  return broken;
}

function equals(type: Type, wanted: Value, tagged: Value, { language }: Standards): boolean {
  const conformed = conform(type, tagged, language.dialect);
  return !conformed.mismatch && sameValue(type, wanted, conformed.value);
}
