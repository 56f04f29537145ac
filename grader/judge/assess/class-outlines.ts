import type { Code } from "../../findings/program-error.ts";
import type { OutlinedClass } from "../../kinds/kind.ts";
import { allFiles } from "../../languages/sources.ts";
import { askSyntax } from "../../languages/syntax/ask.ts";
import { hasStructure, type Needs } from "../../problem/signature.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";

/**
 * The classes of all of a program's files, or undefined if the problem asks nothing of their structure. It rejects if a
 * file defeats the parser, which is the judge's failure.
 */
export async function classOutlines(
  { language: { syntax }, sources }: Code,
  { classes }: Needs,
  sandbox: Sandbox,
): Promise<OutlinedClass[] | undefined> {
  if (!syntax?.classes || !classes.some(hasStructure)) return undefined;
  const outlined: OutlinedClass[] = [];
  for (const file of allFiles(sources)) {
    const found = await askSyntax(sandbox, { syntax, source: file.text, question: "classesOf", input: null });
    outlined.push(...found.map((outline) => ({ ...outline, file })));
  }
  return outlined;
}
