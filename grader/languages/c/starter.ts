import type { Signature } from "../../problem/signature.ts";
import { blockComment, examplesFor, paragraphs, prefixed, programText, type StarterPlan } from "../starter.ts";
import type { Binding } from "./functions.ts";

export function starter(plan: StarterPlan, binding: Binding): string {
  const { header, functions, examples, own, say } = plan;
  const shown = (signature: Signature): string[] =>
    comment(paragraphs(examplesFor(signature, examples).map(({ lines }) => lines)));
  const empty = (signature: Signature): string[] => [
    ...shown(signature),
    `${binding.header(signature)} {${binding.remark(signature)}`,
    ...markedAsUsed(binding.parameterNames(signature)),
    `    ${binding.fail(JSON.stringify(say.todo))}`,
    "}",
  ];
  const preamble = binding.preamble(functions);
  const types = [...new Set(functions.flatMap(binding.definitions))].map((text) => text.split("\n"));
  const helpers = binding.helpers?.(functions) ?? [];
  const offered = helpers.length > 0 && examples.length > 0 ? comment([say.nodeMaker, "", ...helpers]) : [];
  const code =
    own === undefined
      ? [preamble, ...types, offered, ...functions.map(empty)]
      : [[own.trimEnd()], ...functions.map(shown)];
  return `${paragraphs([comment(header), ...code]).join("\n")}\n`;
}

/** `opening` has the lines up to the brace of `main`. */
export function programStarter(opening: string[], header: string[], todo: string): string {
  return programText(header, blockComment, [...opening, `    ${blockComment(todo)}`, "    return 0;", "}"]);
}

/** A line that uses each parameter, because with -Wextra and -Werror an unused one stops the compiler. */
function markedAsUsed(names: string[]): string[] {
  return names.length > 0 ? [`    ${names.map((name) => `(void)${name};`).join(" ")}`] : [];
}

/** Lines as a block comment, which is the only kind that ANSI C has. */
function comment(lines: string[]): string[] {
  const safe = lines.map((line) => line.replace(/\*(?=\/)|\/(?=\*)|\?(?=\?\/)/g, "$& "));
  return lines.length > 0 ? ["/*", ...prefixed(" * ", safe), " */"] : [];
}
