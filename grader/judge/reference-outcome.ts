import type { Language } from "../languages/language.ts";
import type { Observation } from "../languages/observation.ts";
import { type Input, type Outcome, ProblemError } from "../problem/problem.ts";
import { conform } from "../values/conform.ts";
import { brief, violation } from "../values/constraints.ts";
import { clip } from "../values/literal.ts";
import { itemType, optionType, type Type } from "../values/type.ts";
import { itemsOf, type Value } from "../values/value.ts";
import { callCode } from "./call-text.ts";

/** What the reference did with an input, as the outcome that students must match; or why it will not serve. */
export function referenceOutcome(
  file: string,
  language: Language,
  input: Input,
  observation: Observation,
): Outcome | ProblemError {
  const { event, printed, during } = observation;
  const { signature, args } = input;
  const on = (): string => `on ${clip(callCode(input, language).text, 300)}`;
  const raises =
    event.kind === "raised" && during === "call" && event.names.find((name) => signature.raises.includes(name));
  if (raises) return { raises };
  if (signature.isProgram && (event.kind === "exited" || event.kind === "signalled")) {
    const ending = event.kind === "exited" ? `status ${event.status}` : event.signal;
    return new ProblemError({ file }, `the reference ended with ${ending} ${on()}. It must end with status 0.`);
  }
  if (event.kind !== "returned") return referenceFault(file, observation, on());

  let fault: string | undefined;
  const plain = (what: string, type: Type, tagged: Value): Value => {
    const conformed = conform(type, tagged, language.dialect);
    if (conformed.mismatch) {
      fault ??= `${what}: expected ${conformed.mismatch.expected}, found ${brief(tagged)} ${on()}. Mend the reference or the declared type.`;
      return null;
    }
    if (language.dialect === "arrays" && isRounded(type, conformed.value)) {
      fault ??= `${what}: an integer past 2^53 ${on()}, where a number is no longer exact. Declare bigint, or narrow the constraints.`;
    }
    return conformed.value;
  };
  const outcome: Outcome = { returns: plain("the reference's answer", signature.returns, event.value) };
  const scope = Object.fromEntries(signature.params.map(({ name }, index) => [name, args[index] ?? null]));
  const broken = fault ? undefined : violation(signature.returns, outcome.returns ?? null, scope);
  if (broken) {
    fault = `the reference's answer: expected ${broken.expected}, found ${broken.found} ${on()}. Mend the reference or the constraints of \`returns\`.`;
  }
  if (signature.prints) outcome.prints = printed;
  for (const [index, { name, type }] of signature.params.entries()) {
    if (!signature.changes.includes(name)) continue;
    const changed = event.changed[index];
    outcome.after = {
      ...outcome.after,
      [name]: changed === undefined ? (args[index] ?? null) : plain(name, type, changed),
    };
  }
  return fault ? new ProblemError({ file }, fault) : outcome;
}

function isRounded(type: Type, value: Value): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (type.kind === "optional") return isRounded(type.of, value);
  if (type.kind === "variant") return isRounded(optionType(type, value), itemsOf(value)[1] ?? null);
  return type.kind === "int" || itemsOf(value).some((item, index) => isRounded(itemType(type, index), item));
}

export function referenceFault(file: string, { event }: Observation, when: string, what = "reference"): ProblemError {
  const fault = (cause: string, line?: number): ProblemError =>
    new ProblemError({ file, line }, `the ${what} ${cause}`);
  switch (event.kind) {
    case "raised":
      return fault(
        `threw ${event.names[0]}: ${event.message} ${when}. Mend it, or rule this input out with a constraint or \`requires\`.`,
        event.frames.at(-1)?.line,
      );
    case "limit":
      if (event.limit !== "time" && event.limit !== "idle")
        return fault(`went over the ${event.limit} limit ${when}. Mend it, or raise the limit.`);
      return fault(`did not finish in time ${when}. Look for an endless loop, or narrow the constraints.`);
    case "syntax":
      return fault(`does not compile: ${event.fault.message}`, event.fault.line);
    default:
      return fault(`ended without an answer ${when}. It must return, not exit.`);
  }
}
