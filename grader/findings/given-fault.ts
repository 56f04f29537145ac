import { isCaseFile, isTestFile } from "../languages/driver.ts";
import type { Frame } from "../languages/observation.ts";
import type { SourceFile } from "../languages/sources.ts";
import type { SyntaxFault } from "../languages/syntax-fault.ts";
import type { Finding } from "./finding.ts";
import type { Code } from "./program-error.ts";

/** The problem's file with this name, if it is one that the problem added to the program. */
function givenFile({ sources }: Code, name?: string): Pick<SourceFile, "name" | "role" | "path"> | undefined {
  if (name && isCaseFile(name)) return { name, role: "case" };
  return sources.others.find((file) => file.role && file.name === name);
}

/**
 * The finding for a fault that a compiler placed in the problem's own code. That code either is wrong by itself, or
 * shows what the student's lacks.
 */
export function givenFault(fault: SyntaxFault, code: Code): Finding | undefined {
  const file = givenFile(code, fault.file);
  if (!file) return undefined;
  const { message, output, cause, line } = fault;
  if (code.language.driving?.isOwnFault(fault, code.sources)) {
    const place = file.role === "case" ? "a case's code" : `${file.path}${line ? `:${line}` : ""}`;
    return { kind: "judge-fault", detail: `${place} does not compile: ${message}` };
  }
  return {
    kind: "misfit",
    message,
    ...(file.role === "provided" && { provided: file.name }),
    ...(cause === "undefined" && { isUndefined: true }),
    ...(output && { output }),
  };
}

export function passesThroughTest(frames: Frame[]): boolean {
  return frames.some(({ file }) => isTestFile(file));
}
