import type { Finding, ProgramError } from "../findings/finding.ts";
import type { Observation } from "../languages/observation.ts";
import { clip } from "../values/literal.ts";
import { compareOutput } from "../values/output.ts";
import type { Standards, Trial } from "./assess.ts";
import { strayPrompt } from "./prompts.ts";

/** For a whole program that ended well. */
export function outputFinding({ input, expected }: Trial, { printed }: Observation, standards: Standards): Finding {
  const wanted = expected.prints ?? "";
  const { comparison } = input.signature;
  const match = compareOutput(wanted, printed, comparison);
  if (match === "same") return { kind: "accepted" };
  const ruling = standards.checker?.ruleOutput(input, printed, wanted);
  if (ruling?.ok) return { kind: "accepted" };
  if (match === "presentation") return { kind: "presentation" };
  if (printed.trim() === "") return { kind: "silent" };
  const prompt = strayPrompt(standards.lines.join("\n"), wanted, printed, comparison);
  if (prompt) return { kind: "prompt", text: clip(prompt, 80) };
  return ruling ? { kind: "checker", why: ruling.why } : { kind: "output" };
}

/** A whole program may read and may exit, so some stumbles of a function are none of its own. */
export function withProgramStumble(finding: Finding): Finding {
  if (finding.kind !== "exception") return finding;
  return { ...finding, declaration: undefined, error: { ...finding.error, stumble: stumbleOf(finding.error) } };
}

function stumbleOf({ name, message, stumble }: ProgramError): ProgramError["stumble"] {
  if (stumble === "manyScanners") return stumble;
  if (name === "ReferenceError" && /^(prompt|alert) is not defined/.test(message)) return "noKeyboard";
  // Python's readline gives the empty text at the end of the input.
  if (/EOF|NoSuchElementException/.test(name) || (stumble === "input" && /: b?''$/.test(message))) return "input";
  return stumble && ["input", "exit", "arity", "plainError"].includes(stumble) ? undefined : stumble;
}
