import type { Signature } from "../../problem/problem.ts";
import { examplesFor, paragraphs, prefixed, type StarterPlan } from "../starter.ts";

export function starter(plan: StarterPlan, declaration: (signature: Signature) => string): string {
  const { header, functions, examples, prelude, own, say } = plan;
  const comment = (signature: Signature): string[] =>
    prefixed("// ", paragraphs(examplesFor(signature, examples).map(({ lines }) => lines)));
  const withBody = (line: string): string[] => [`${line} {`, `  throw new Error(${JSON.stringify(say.todo)});`, "}"];
  const empty = (signature: Signature): string[] => {
    const [first = "", ...rest] = declaration(signature).split("\n");
    if (!signature.methods) return withBody(first);
    // An attribute is only named, since a declared field would hide a getter.
    const members = rest.slice(0, -1).map((line) => (line.includes("(") ? withBody(line.trim()) : [`// ${line.trim()}`]));
    return [first, ...prefixed("  ", paragraphs(members)), "}"];
  };
  const code =
    own === undefined
      ? functions.map((signature) => [...comment(signature), ...empty(signature)])
      : [[own.trimEnd().replace(/^#!.*\n/, "")], ...functions.map(comment)];
  const top = prefixed("// ", [...header, ...(prelude ? [say.given(prelude.name)] : [])]);
  return `${paragraphs([top, ...code]).join("\n")}\n`;
}
