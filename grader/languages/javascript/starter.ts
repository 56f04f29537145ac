import type { ClassSignature, Signature } from "../../problem/signature.ts";
import { topLevelSignatures } from "../../problem/signature.ts";
import { blockComment, examplesFor, paragraphs, prefixed, programText, type StarterPlan } from "../starter.ts";

export function starter(
  plan: StarterPlan,
  declaration: (signature: Signature) => string,
  classDeclaration: (signature: ClassSignature) => string,
): string {
  const { header, functions, classes, examples, prelude, own, say } = plan;
  const comment = (signature: { name: string }): string[] =>
    prefixed("// ", paragraphs(examplesFor(signature, examples).map(({ lines }) => lines)));
  const withBody = (line: string): string[] => [`${line} {`, `  throw new Error(${JSON.stringify(say.todo)});`, "}"];
  const emptyClass = (signature: ClassSignature): string[] => {
    const [first = "", ...rest] = classDeclaration(signature).split("\n");
    // A public attribute is only named, since a declared field would hide a getter.
    const field = (line: string): string => (line.startsWith("#") ? `${line};` : `// ${line}`);
    const members = rest
      .slice(0, -1)
      .map((line) => (line.includes("(") ? withBody(line.trim()) : [field(line.trim())]));
    return [first, ...prefixed("  ", paragraphs(members)), "}"];
  };
  const code =
    own === undefined
      ? [
          ...functions.map((one) => [...comment(one), ...withBody(declaration(one))]),
          ...classes.map((one) => [...comment(one), ...emptyClass(one)]),
        ]
      : [[own.trimEnd().replace(/^#!.*\n/, "")], ...topLevelSignatures(plan).map(comment)];
  const top = prefixed("// ", [...header, ...(prelude ? [say.given(prelude.name)] : [])]);
  return `${paragraphs([top, ...code]).join("\n")}\n`;
}

const READ_LINES = {
  js: ['const lines = require("node:fs").readFileSync(0, "utf8").split("\\n");'],
  ts: ['import { readFileSync } from "node:fs";', "", 'const lines: string[] = readFileSync(0, "utf8").split("\\n");'],
};

export function programStarter(loader: "js" | "ts", header: string[], todo: string): string {
  return programText(header, blockComment, [...READ_LINES[loader], "", blockComment(todo)]);
}
