import type { IoFault, LikelyCause } from "../languages/causes.ts";
import type { Inexpressible } from "../languages/languages.ts";
import type { PlainFault } from "../languages/plain-fault.ts";
import type { Location } from "../languages/sources.ts";
import type { SyntaxFault } from "../languages/syntax-fault.ts";
import type { Translated } from "../messages/lang.ts";
import type { PointerFault } from "../values/pointer-fault.ts";
import type { BrokenRule } from "./broken-rule.ts";
import type { MemoryFacts } from "./memory-finding.ts";
import type { Reason, Verdict } from "./verdict.ts";
import type { FileFinding } from "./wrong-file.ts";

/** What was found about a run or a whole submission: facts, to be worded in either language when they are shown. */
export type Finding = PlainFinding & {
  /** For a whole program's failed run: a line that would spoil any run. */
  ioFault?: IoFault;
  /** It is of a case that is code, or of an error that passed through a driver, and so of no call of Juiz's. */
  ofTest?: true;
  /** For a failed run that is shown: a fault in memory that no rule forbids, and that may be behind the failure. */
  memory?: MemoryFacts;
};

type PlainFinding =
  | { kind: "accepted" }
  // The answer.
  | { kind: "value" | "output" | "presentation" | "no-output" | "state" | "unsteady" }
  | { kind: "no-return"; suspectLine?: number }
  /** checker.ts refused the answer. */
  | { kind: "checker"; why?: Translated }
  /** A whole program printed nothing, or nothing wrong but a prompt. */
  | { kind: "silent" }
  | { kind: "prompt"; text: string; others?: string[] }
  /** Where prompts are ignored, it printed nothing wrong but a question that no wait followed. */
  | { kind: "stray-prompt"; text: string }
  /** Where prompts are judged, they are all that is wrong. */
  | { kind: "other-prompts" }
  /** An interactor refused the run. */
  | { kind: "interactor"; why?: string }
  /** It and the interactor were each waiting for the other. */
  | { kind: "deadlock" }
  | { kind: "prints-instead"; forbidden: boolean }
  | { kind: "type"; expected: string; actual: string; inside: boolean }
  /** `wasChanged`: the call did change the argument, though wrongly. */
  | { kind: "after"; param: string; wasChanged?: true }
  | { kind: "mutated"; param: string }
  /** The nodes that were returned, or those of the argument `param`, are no list or tree. */
  | { kind: "links"; param?: string; fault: LinkFault }
  /** The answer, or a part of it, is left in this argument, and is wrong. */
  | { kind: "held"; param: string }
  | { kind: "pointer"; fault: PointerFault }
  | FileFinding
  /** A function that must use chance gave one answer to so many calls. */
  | { kind: "unvaried"; calls: number }
  | { kind: "printed" }
  | { kind: "should-raise"; name: string }
  | { kind: "should-not-raise"; error: ProgramError }
  // The run.
  | { kind: "exception"; error: ProgramError; duringLoad: boolean; declaration?: string }
  | { kind: "exited"; status: number; mayLackReturn?: true; duringLoad?: true }
  | { kind: "signalled"; signal: string }
  /** The error's name is the signal's. */
  | { kind: "crashed"; error: ProgramError; stackOverflow: boolean }
  /** It broke the rule on memory or on leaks. */
  | { kind: "memory-fault"; facts: MemoryFacts; error: ProgramError }
  | { kind: "garbled" }
  | { kind: "time" | "idle"; limitMs: number; duringLoad: boolean }
  | { kind: "memory" | "too-much-output"; limitBytes: number }
  | { kind: "answer-too-large" }
  // The file.
  | ({ kind: "syntax"; error: ProgramError; plain?: PlainFault } & Pick<SyntaxFault, "output" | "cause">)
  /** The problem's own code does not compile with the student's. With `isUndefined`, the message is a name. */
  | { kind: "misfit"; message: string; provided?: string; isUndefined?: true; output?: string }
  | { kind: "compiler-limit"; limit: "time" | "memory" }
  | { kind: "banned"; file?: string; name: string; line: number; code: string }
  | BrokenRule
  | {
      kind: "missing-function";
      name: string;
      declaration: string;
      similar?: string;
      insideClass?: string;
      isClass?: true;
      isMethod?: true;
      /** The class of which it must be a method. */
      owner?: string;
    }
  | ({ kind: "structure"; className: string; declaration: string } & StructureFault)
  | { kind: "wrong-signature"; found: string; declaration: string }
  | { kind: "empty" | "not-text" }
  | { kind: "language"; extensions: string[]; lack?: Inexpressible }
  | { kind: "too-large"; limitBytes: number; isSeveral?: true; file?: string }
  | { kind: "same-name"; names: string[] }
  | { kind: "too-many-files"; files: number; limitBytes: number }
  // Not the student's.
  | { kind: "judge-fault"; detail: string; missing?: { program: string; debianPackage: string } }
  /** Stands in for the finding of a hidden case, of which only the verdict is told. */
  | { kind: "hidden"; verdict: Verdict; reason: Reason | null }
  /** Stands in for any finding in an exam. */
  | { kind: "withheld"; verdict: Verdict };

/** How a class differs from the structure that is asked of it. `name` is the parent, the interface or the member. */
export interface StructureFault extends Location {
  rule: "extends" | "implements" | "private" | "protected" | "lacks-private" | "lacks-protected" | "static";
  name: string;
}

/** As values/read-nodes.ts finds it, with each path of fields as text, such as `.left.right`. */
export interface LinkFault {
  kind: "cycle" | "shared" | "freed" | "invalid" | "stray" | "given" | "link" | "size";
  at: string;
  to?: string;
  found?: string;
  stated?: string;
  counted?: number;
}

export interface ProgramError {
  /** Empty for a syntax error, whose message has its own. */
  name: string;
  message: string;
  /** Only the student's lines, outermost first. */
  trace: TraceLine[];
  /** The mistake that is usually behind such an error. Stored results have it under this name. */
  stumble?: LikelyCause;
  /** The language that a file which does not compile is really written in. */
  otherLanguage?: { name: string; extension: string };
  /** Such as "U+200B": a character on the last line that is invisible, or only looks like code. */
  strangeCharacter?: string;
  /** A driver or a case's code met it by using something that the student's code lacks. */
  isLack?: true;
}

export interface TraceLine {
  /** Absent from the results of Juiz 0.1.0, whose submissions were one file. */
  file?: string;
  line: number;
  /** Empty outside any function. */
  name: string;
  code: string;
  /** The same line came again and again, in a recursion. */
  repeats?: true;
}

/** What a student should know although it costs nothing, such as that a rule set to `warn` was broken. */
export type Warning =
  | { kind: "printed"; call: string }
  | { kind: "mutated"; call: string; param: string }
  | { kind: "stress-cut-short"; call: string; runs: number }
  /** Without `facts`, only a hidden case showed it. */
  | { kind: "memory-fault"; facts?: MemoryFacts; call?: undefined }
  | { kind: "leak"; facts?: MemoryFacts; call?: undefined }
  | { kind: "memory-unchecked"; call?: undefined }
  | { kind: "left-out"; file: string; call?: undefined }
  | { kind: "examples-only"; call?: undefined };

const VERDICT_OF: Record<Exclude<Finding["kind"], "hidden" | "withheld">, Verdict> = {
  accepted: "accepted",
  presentation: "presentation-error",
  "file-presentation": "presentation-error",
  file: "wrong-answer",
  unvaried: "wrong-answer",
  "wrote-too-much": "output-limit-exceeded",
  value: "wrong-answer",
  checker: "wrong-answer",
  "no-return": "wrong-answer",
  output: "wrong-answer",
  silent: "wrong-answer",
  prompt: "wrong-answer",
  "stray-prompt": "wrong-answer",
  "other-prompts": "wrong-answer",
  interactor: "wrong-answer",
  deadlock: "time-limit-exceeded",
  "no-output": "wrong-answer",
  state: "wrong-answer",
  unsteady: "wrong-answer",
  "prints-instead": "wrong-answer",
  type: "wrong-answer",
  after: "wrong-answer",
  links: "wrong-answer",
  held: "wrong-answer",
  pointer: "wrong-answer",
  mutated: "wrong-answer",
  printed: "wrong-answer",
  "should-raise": "wrong-answer",
  "should-not-raise": "wrong-answer",
  "too-much-output": "output-limit-exceeded",
  "answer-too-large": "output-limit-exceeded",
  memory: "memory-limit-exceeded",
  time: "time-limit-exceeded",
  idle: "time-limit-exceeded",
  banned: "invalid-function",
  rule: "invalid-function",
  structure: "invalid-function",
  exception: "runtime-error",
  exited: "runtime-error",
  signalled: "runtime-error",
  crashed: "runtime-error",
  "memory-fault": "runtime-error",
  garbled: "runtime-error",
  syntax: "compile-time-error",
  misfit: "compile-time-error",
  "compiler-limit": "compile-time-error",
  "missing-function": "invalid-submission",
  "wrong-signature": "invalid-submission",
  empty: "invalid-submission",
  "not-text": "invalid-submission",
  language: "invalid-submission",
  "too-large": "program-size-exceeded",
  "too-many-files": "program-size-exceeded",
  "same-name": "invalid-submission",
  "judge-fault": "requires-reevaluation",
};

export function verdictOf(finding: Finding): Verdict {
  return "verdict" in finding ? finding.verdict : VERDICT_OF[finding.kind];
}

/** The wrong answers whose reason is not `value`. */
const REASON_OF: Partial<Record<Finding["kind"], Reason>> = {
  type: "type",
  printed: "printed",
  mutated: "mutated",
  state: "state",
  "no-return": "type",
};

export function reasonOf(finding: Finding): Reason | null {
  if (finding.kind === "hidden") return finding.reason;
  if (finding.kind === "prints-instead") return finding.forbidden ? "printed" : "type";
  return REASON_OF[finding.kind] ?? (verdictOf(finding) === "wrong-answer" ? "value" : null);
}

/** Where in the submission the finding lies, if that is known. */
export function locationOf(finding: Finding): Location | undefined {
  if (finding.kind === "rule")
    return finding.file && finding.line ? { file: finding.file, line: finding.line } : undefined;
  if (finding.kind === "structure") return { file: finding.file, line: finding.line };
  const place = finding.kind === "banned" ? finding : "error" in finding ? finding.error.trace.at(-1) : undefined;
  return place?.file === undefined ? undefined : { file: place.file, line: place.line };
}

export function lineOf(finding: Finding): number | null {
  if (finding.kind === "rule") return finding.line ?? null;
  if (finding.kind === "banned" || finding.kind === "structure") return finding.line;
  return ("error" in finding && finding.error.trace.at(-1)?.line) || null;
}

/** A time, memory or output failure, which is neither shrunk nor blamed on an earlier call. */
export function hitLimit(finding: Finding): boolean {
  return verdictOf(finding).endsWith("-limit-exceeded");
}

export function hide(finding: Finding): Finding {
  return finding.kind === "accepted"
    ? finding
    : { kind: "hidden", verdict: verdictOf(finding), reason: reasonOf(finding) };
}

/** Whether two warnings are of one sort and about one task, so that a student needs only the first. */
export function isSameWarning(first: Warning, second: Warning): boolean {
  return first.kind === second.kind && first.call === second.call;
}
