import type { Finding } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import { quotableFiles } from "../../languages/sources.ts";
import { askSyntax } from "../../languages/syntax/ask.ts";
import { mayUse } from "../../languages/syntax/banned.ts";
import type { Rules } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { escapeControls } from "../../support/text.ts";
import { clip } from "../../values/literal.ts";

/**
 * The first use of a banned name in the student's files. It rejects if a file defeats the parser, which is
 * the judge's failure: neither a zero nor a way round the ban. `verify` warns of a language that has no syntax.
 */
export async function bannedFinding(
  { language, sources }: Code,
  { banned }: Rules,
  sandbox: Sandbox,
): Promise<Finding | undefined> {
  const { syntax } = language;
  if (!syntax || banned.length === 0) return undefined;
  for (const { name: file, text } of quotableFiles(sources)) {
    const input = mayUse(text, banned);
    if (input.length === 0) continue;
    const use = await askSyntax(sandbox, { syntax, source: text, question: "firstBannedUse", input });
    if (use) return { kind: "banned", file, ...use, code: quotedLine(text, use.line) };
  }
  return undefined;
}

export function quotedLine(text: string, line: number): string {
  return escapeControls(clip(text.split("\n")[line - 1]?.trim() ?? "", 200));
}
