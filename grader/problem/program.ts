// A whole program is judged as one function that prints: its arguments are its input and its command line.
import type { Input, Signature } from "./problem.ts";

export const PROGRAM = "program";

export function programSignature(): Signature {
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
  };
}

export function isWholeProgram({ functions }: { functions: Signature[] }): boolean {
  return functions[0]?.isProgram === true;
}

export function programRun({ args: [text, args] }: Input): { text: string; args: string[] } {
  return { text: text as string, args: args as string[] };
}
