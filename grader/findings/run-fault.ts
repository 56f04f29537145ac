import type { Limit, Observation, RunEvent } from "../languages/observation.ts";
import type { PlainFault } from "../languages/plain-fault.ts";
import { linesOf, textOf } from "../languages/sources.ts";
import type { SyntaxFault } from "../languages/syntax-fault.ts";
import type { Limits } from "../problem/problem.ts";
import { MOST_WRITTEN } from "../sandbox/sandbox.ts";
import type { Finding, ProgramError } from "./finding.ts";
import { givenFault, passesThroughTest } from "./given-fault.ts";
import type { Code } from "./program-error.ts";
import { programError } from "./program-error.ts";

const LONGEST_EXPLAINED = 300;

/** What is wrong with a load or a run that gave no answer. `declaration` is what the student was asked to write. */
export function runFault({ event, during }: Observation, code: Code, limits: Limits, declaration?: string): Finding {
  const duringLoad = during === "load";
  switch (event.kind) {
    case "limit":
      return limitFinding(event.limit, limits, duringLoad);
    case "raised": {
      const error = raisedError(event, code);
      if (passesThroughTest(event.frames)) return testError(error, code);
      if (event.cause !== "arity" || !declaration) return { kind: "exception", error, duringLoad };
      return { kind: "exception", error: { ...error, stumble: "arity" }, duringLoad, declaration };
    }
    case "unfit":
      return declaration ? { kind: "wrong-signature", found: event.found, declaration } : { kind: "garbled" };
    case "syntax":
      return syntaxFinding(event.fault, code);
    case "crashed": {
      const error = programError(code, { name: event.signal, message: event.lastWords }, event.frames);
      return { kind: "crashed", error, stackOverflow: event.stackOverflow };
    }
    case "exited":
      return duringLoad ? { ...event, duringLoad } : event;
    case "signalled":
      return event;
    case "loaded":
    case "stale":
    case "memory-fault":
    case "returned":
    case "garbled":
      return { kind: "garbled" };
  }
}

/** An error with none of the student's lines arose in the test itself, where no hint on their habits applies. */
function testError(error: ProgramError, { language }: Code): Finding {
  const isLack = error.trace.length === 0 && language.driving?.lackErrors?.includes(error.name);
  const told: ProgramError = isLack ? { name: error.name, message: error.message, trace: [], isLack } : error;
  return { kind: "exception", error: told, duringLoad: false, ofTest: true };
}

function limitFinding(limit: Limit, limits: Limits, duringLoad: boolean): Finding {
  switch (limit) {
    case "time":
    case "idle":
      return { kind: limit, limitMs: limits.timeMs, duringLoad };
    case "memory":
      return { kind: "memory", limitBytes: limits.memoryBytes };
    case "output":
      return { kind: "too-much-output", limitBytes: limits.outputBytes };
    case "files":
      return { kind: "wrote-too-much", limitBytes: MOST_WRITTEN.bytes, limitFiles: MOST_WRITTEN.files };
    case "answer":
      return { kind: "answer-too-large" };
  }
}

export function raisedError(
  { names, message, frames, cause }: Extract<RunEvent, { kind: "raised" }>,
  code: Code,
): ProgramError {
  return programError(code, { name: names[0] ?? "", message, cause }, frames);
}

export function syntaxFinding(fault: SyntaxFault, code: Code): Finding {
  const { file = code.sources.entry.name, line, message, limit, output, cause } = fault;
  if (limit) return { kind: "compiler-limit", limit };
  const given = givenFault(fault, code);
  if (given) return given;
  // A fault is moved back to the last line of code, because one at the very end is reported on the empty line after it.
  const last = linesOf(code.sources, file).findLastIndex((text) => text.trim() !== "") + 1;
  const error = programError(code, { name: "", message }, line ? [{ file, line: Math.min(line, last), name: "" }] : []);
  const plain = cause ? undefined : plainFaultOf(error, output, code);
  return {
    kind: "syntax",
    error,
    ...(plain && { plain }),
    ...(output !== undefined && { output }),
    ...(cause && { cause }),
  };
}

/** A file that is in another language, or that was pasted with strange characters, has a better hint than any explanation. */
function plainFaultOf(error: ProgramError, output = "", { language, sources }: Code): PlainFault | undefined {
  if (!language.plainFault || error.otherLanguage || error.strangeCharacter || error.stumble === "markdownFence")
    return undefined;
  const { file = sources.entry.name, line: lineNumber = 0 } = error.trace.at(-1) ?? {};
  // Lines are cut so that no pattern can take long on one.
  const lines = language
    .codeOnly(textOf(sources, file))
    .split("\n")
    .map((line) => line.slice(0, LONGEST_EXPLAINED));
  return language.plainFault({ message: error.message, output, lines, lineNumber, line: lines[lineNumber - 1] ?? "" });
}
