import { join } from "node:path";
import { allowedLanguages, languageById } from "../../languages/languages.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { Tried, VerifyContext } from "./tried.ts";

/** Warns of a rule on memory that checks nobody, or that no program is known to keep. A driver may well leak. */
export function checkMemoryRules({ problem, options }: VerifyContext, tried: Tried[]): VerifyFinding[] {
  const say = catalogue(options.lang ?? "en").memory.verify;
  const keys = (["memory", "leaks"] as const).filter((key) => (problem.rules[key] ?? "allow") !== "allow");
  const warn = (message: string): VerifyFinding =>
    finding("rules", "warning", message, { file: join(problem.folder, "problem.yaml") });
  if (!allowedLanguages(problem).some(({ memorySamples }) => memorySamples))
    return keys.map((key) => warn(say.noLanguage(key)));
  const isProved = tried.some(
    ({ result }) => result.verdict === "accepted" && languageById(result.language ?? "", problem)?.memorySamples,
  );
  return keys.length > 0 && !isProved ? [warn(say.unproved)] : [];
}
