// A whole program's reference may be a function from text to text, which answers every input in one process.
import { readFileSync } from "node:fs";
import type { Observation } from "../languages/observation.ts";
import { bundle, type Compiled } from "../problem/bundle.ts";
import type { Problem, Signature } from "../problem/problem.ts";
import { isWholeProgram, PROGRAM, programSignature } from "../problem/program.ts";
import { decodeText } from "../support/text.ts";

const DEFAULT_EXPORT = /^\s*export\s+default\b|^\s*export\s*\{[^}]*\bdefault\b/m;

export const TEXT_FUNCTION: Signature = {
  ...programSignature(),
  returns: { kind: "str" },
  prints: false,
  isProgram: undefined,
};

export function hasTextReference(problem: Problem): boolean {
  const { referenceFile: file = "" } = problem;
  return isWholeProgram(problem) && /\.m?[jt]s$/.test(file) && DEFAULT_EXPORT.test(decodeText(readFileSync(file)));
}

export async function bundledAsFunction(file: string): Promise<Compiled> {
  const compiled = await bundle(file);
  return { ...compiled, code: `${compiled.code}\n;module.exports = { ${PROGRAM}: module.exports.default };` };
}

/** A program that does what the default export does, to be judged like a student's. `source` stands in for the file's. */
export async function bundledAsProgram(file: string, source?: string): Promise<Compiled> {
  const call = 'module.exports.default(require("node:fs").readFileSync(0, "utf8"), process.argv.slice(2))';
  const compiled = await bundle(file, [], source);
  return {
    ...compiled,
    code: `${compiled.code}\n;Promise.resolve(${call}).then((text) => process.stdout.write(text));`,
  };
}

/** As if what it returned had been printed. Undefined if that is not text. */
export function asPrinted(observation: Observation): Observation | undefined {
  const { event } = observation;
  if (event.kind !== "returned") return observation;
  return typeof event.value === "string"
    ? { ...observation, printed: event.value, event: { ...event, value: null } }
    : undefined;
}
