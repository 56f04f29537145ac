// A whole program is judged as one function that prints: its arguments are its input and its command line.
import { DEFAULT_COMPARISON } from "../values/output.ts";
import type { Input, Signature } from "./problem.ts";

export const PROGRAM = "program";

export function programSignature(comparison = DEFAULT_COMPARISON): Signature {
  return {
    name: PROGRAM,
    params: [
      { name: "input", type: { kind: "str" } },
      { name: "args", type: { kind: "list", of: { kind: "str" } } },
    ],
    returns: { kind: "none" },
    prints: true,
    changes: [],
    raises: [],
    isProgram: true,
    comparison,
  };
}

export function isWholeProgram({ functions }: { functions: Signature[] }): boolean {
  return functions[0]?.isProgram === true;
}

export function programRun({ args: [text, args] }: Input): { text: string; args: string[] } {
  return { text: text as string, args: args as string[] };
}

export function programInput(signature: Signature, text: string, args: string[] = []): Input {
  return { signature, args: [text, args] };
}
