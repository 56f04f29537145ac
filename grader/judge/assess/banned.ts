import type { Finding } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import { quotableFiles } from "../../languages/sources.ts";
import type { Rules } from "../../problem/problem.ts";
import { escapeControls } from "../../support/text.ts";
import { clip } from "../../values/literal.ts";

/**
 * The first use of a banned name in the student's files. It rejects if a file is too slow to parse, which is the
 * judge's failure: neither a zero nor a way round the ban.
 */
export async function bannedFinding({ language, sources }: Code, { banned }: Rules): Promise<Finding | undefined> {
  if (banned.length === 0) return undefined;
  const { findBanned } = await import("../../languages/banned/find-banned.ts");
  for (const { name: file, text } of quotableFiles(sources)) {
    const use = await findBanned(language.id, text, banned);
    if (use)
      return {
        kind: "banned",
        file,
        ...use,
        code: escapeControls(clip(text.split("\n")[use.line - 1]?.trim() ?? "", 200)),
      };
  }
  return undefined;
}
