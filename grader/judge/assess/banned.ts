import type { Finding } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import type { Reach } from "../../languages/linking.ts";
import { allFiles, quotableFiles, type SourceFile } from "../../languages/sources.ts";
import { askSyntax } from "../../languages/syntax/ask.ts";
import { mayUse } from "../../languages/syntax/banned.ts";
import type { Neighbour, TopLevel } from "../../languages/syntax/neighbours.ts";
import type { Rules } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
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
  const topLevels = new PromiseCache<SourceFile, TopLevel>();
  const topLevelOf = (file: SourceFile): Promise<TopLevel> =>
    topLevels.get(file, () =>
      askSyntax(sandbox, { syntax, source: file.text, question: "topLevelOf", input: undefined }),
    );
  for (const own of quotableFiles(sources)) {
    const { name: file, text } = own;
    const entries = mayUse(text, banned);
    if (entries.length === 0) continue;
    const others: Neighbour[] = [];
    for (const other of allFiles(sources).filter((one) => one !== own))
      others.push(asNeighbour(await topLevelOf(other), language.linking.reach?.(other, own)));
    const input = { banned: entries, others };
    const use = await askSyntax(sandbox, { syntax, source: text, question: "firstBannedUse", input });
    if (use) return { kind: "banned", file, ...use, code: quotedLine(text, use.line) };
  }
  return undefined;
}

function asNeighbour(topLevel: TopLevel, { modules, names: only }: Reach = { modules: [] }): Neighbour {
  return { ...topLevel, modules, names: topLevel.names.filter(([name]) => only?.includes(name) ?? true) };
}

export function quotedLine(text: string, line: number): string {
  return escapeControls(clip(text.split("\n")[line - 1]?.trim() ?? "", 200));
}
