import type { Signature } from "../../problem/signature.ts";
import { examplesFor, paragraphs, prefixed, type StarterPlan } from "../starter.ts";
import type { Binding } from "./functions.ts";

export function starter(plan: StarterPlan, binding: Binding): string {
  const { header, functions, examples, own, say } = plan;
  const shown = (signature: Signature): string[] => comment(paragraphs(examplesFor(signature, examples).map(({ lines }) => lines)));
  const empty = (signature: Signature): string[] => [
    ...shown(signature),
    `${binding.header(signature)} {${binding.remark(signature)}`,
    ...markedAsUsed(binding.parameterNames(signature)),
    `    ${binding.fail(JSON.stringify(say.todo))}`,
    "}",
  ];
  const preamble = binding.preamble(functions);
  const code = own === undefined ? [preamble, ...functions.map(empty)] : [[own.trimEnd()], ...functions.map(shown)];
  return `${paragraphs([comment(header), ...code]).join("\n")}\n`;
}

/** With -Wextra and -Werror, a parameter that is not used stops the compiler. */
function markedAsUsed(names: string[]): string[] {
  return names.length > 0 ? [`    ${names.map((name) => `(void)${name};`).join(" ")}`] : [];
}

/** ANSI C has no other kind of comment. */
function comment(lines: string[]): string[] {
  const safe = lines.map((line) => line.replace(/\*(?=\/)|\/(?=\*)|\?(?=\?\/)/g, "$& "));
  return lines.length > 0 ? ["/*", ...prefixed(" * ", safe), " */"] : [];
}
