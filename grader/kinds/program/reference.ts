import type { Code } from "../../findings/program-error.ts";
import { placeIn, referenceFault } from "../../findings/reference-fault.ts";
import { apartFromDriver } from "../../languages/driver.ts";
import type { Observation } from "../../languages/observation.ts";
import { callRequest } from "../../languages/request.ts";
import type { SourceFile, Sources } from "../../languages/sources.ts";
import { allFiles } from "../../languages/sources.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { Signature } from "../../problem/signature.ts";
import type { ProgramInput, ProgramTask } from "../../problem/task.ts";
import { clip } from "../../values/literal.ts";
import type { ReferenceUse } from "../kind.ts";
import { PROGRAM_PARAMETERS } from "./inputs.ts";
import { outcomeOfDialogue } from "./judged-output.ts";
import { runText } from "./lines.ts";
import { programTask } from "./read.ts";
import { programNeeds, programRequest } from "./request.ts";

const DEFAULT_EXPORT = /^\s*export\s+default\b|^\s*export\s*\{[^}]*\bdefault\b/m;
const NOT_TEXT = "expected the default export to return the output as a string.";

const TEXT_FUNCTION: Signature = {
  name: "default",
  params: PROGRAM_PARAMETERS,
  returns: { kind: "str" },
  prints: false,
  changes: [],
  raises: [],
};

/** A reference is a whole program too, or else a script whose default export is a function from text to text. */
export function programReference(code: Code, task: ProgramTask = programTask()): ReferenceUse<ProgramInput> {
  const isFunction = isTextFunction(code.sources.entry) && !apartFromDriver(code.sources).driver;
  return isFunction ? asTextFunction(code) : asWholeProgram(code, task);
}

export function isTextFunction({ name, text }: Pick<SourceFile, "name" | "text">): boolean {
  return /\.m?[jt]s$/.test(name) && DEFAULT_EXPORT.test(text);
}

function asWholeProgram({ sources }: Code, task: ProgramTask): ReferenceUse<ProgramInput> {
  return {
    needs: programNeeds(task),
    lack: () => undefined,
    request: programRequest,
    outcome(input, observation) {
      const { event, dialogue, printed } = observation;
      if (event.kind !== "returned") return fault(sources, input, observation);
      return { returns: null, ...(dialogue ? outcomeOfDialogue(task, dialogue) : { prints: printed }) };
    },
  };
}

/** Such a reference answers every input in one process. */
function asTextFunction({ sources }: Code): ReferenceUse<ProgramInput> {
  return {
    needs: { functions: [TEXT_FUNCTION] },
    lack: (found) => (found.includes(TEXT_FUNCTION.name) ? undefined : NOT_TEXT),
    request: ({ text, args }) => callRequest({ signature: TEXT_FUNCTION, args: [text, args] }),
    outcome(input, observation) {
      const { event } = observation;
      if (event.kind !== "returned") return fault(sources, input, observation);
      return typeof event.value === "string"
        ? { returns: null, prints: event.value }
        : new ProblemError(placeIn(sources), NOT_TEXT);
    },
    asSubmission: { ...sources, entry: mainFor(sources.entry), others: allFiles(sources) },
  };
}

/** A program that prints what the reference's default export returns for its input, and has its functions. */
function mainFor({ name }: SourceFile): SourceFile {
  const call = 'answer(require("node:fs").readFileSync(0, "utf8"), process.argv.slice(2))';
  const text = `export * from "./${name}";\nimport answer from "./${name}";\nPromise.resolve(${call}).then((text) => process.stdout.write(text));\n`;
  return { name: "juiz-main.ts", text, owner: "problem" };
}

function fault(sources: Sources, input: ProgramInput, observation: Observation): ProblemError {
  return runReferenceFault(sources, runText(input), observation);
}

/** Why a reference's run on this input did not end well. */
export function runReferenceFault(sources: Sources, input: string, observation: Observation): ProblemError {
  const { event } = observation;
  const on = `on ${clip(input, 300)}`;
  if (event.kind !== "exited" && event.kind !== "signalled") return referenceFault(sources, observation, on);
  const ending = event.kind === "exited" ? `status ${event.status}` : event.signal;
  return new ProblemError(placeIn(sources), `the reference ended with ${ending} ${on}. It must end with status 0.`);
}
