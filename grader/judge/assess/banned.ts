import type { Finding } from "../../findings/finding.ts";
import { escapeControls } from "../../support/text.ts";
import { clip } from "../../values/literal.ts";
import type { Standards } from "../assess.ts";

/** A file too slow to parse makes this reject, which is the judge's failure: neither a zero nor a way round the ban. */
export async function bannedFinding({ language, lines, rules }: Standards): Promise<Finding | undefined> {
  if (rules.banned.length === 0) return undefined;
  const { findBanned } = await import("../../languages/banned/find-banned.ts");
  const use = await findBanned(language.id, lines.join("\n"), rules.banned);
  return use && { kind: "banned", ...use, code: escapeControls(clip(lines[use.line - 1]?.trim() ?? "", 200)) };
}
