import { join } from "node:path";
import type { Language } from "../../languages/language.ts";
import { allowedLanguages } from "../../languages/languages.ts";
import { isKeyword } from "../../languages/syntax/keywords.ts";
import { isConstruct } from "../../problem/constructs.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Matches how people name a construct, such as `goto`, `While`, `loops` or `do-while`. */
const CONSTRUCT =
  /^(list[-_])?(for|while|do|if|else|elif|switch|goto|break|continue|lambda|ternary|foreach|loops?|recursion|comprehensions?)([-_](while|each|in|of|else|loops?))?$/i;

/** Warns of a language in which `rules.banned` is not checked, and of each entry that would not catch what it names. */
export function checkBannedList(context: Pick<VerifyContext, "problem" | "say">): VerifyFinding[] {
  const { problem, say } = context;
  const { banned } = problem.rules;
  if (banned.length === 0) return [];
  const languages = allowedLanguages(problem);
  return [
    ...languages.filter(({ syntax }) => !syntax).map(({ name }) => say.bansUnchecked(name)),
    ...banned.flatMap((entry) => faultOfEntry(entry, languages, context) ?? []),
  ].map((message) => finding("rules", "warning", message, { file: join(problem.folder, "problem.yaml") }));
}

function faultOfEntry(
  entry: string,
  languages: Language[],
  { problem, say }: Pick<VerifyContext, "problem" | "say">,
): string | undefined {
  if (isConstruct(entry)) return undefined;
  for (const { name, syntax } of languages) {
    const better = syntax?.betterBan(entry);
    if (better && !problem.rules.banned.includes(better)) return say.banMisses(entry, name, better);
  }
  const keywords = languages.flatMap(({ syntax }) => syntax?.keywords ?? []);
  if (keywords.length === 0 || keywords.some((ofLanguage) => isKeyword(entry, ofLanguage))) return undefined;
  if (keywords.every(({ unbannable }) => unbannable.includes(entry))) return say.banOfBasicType(entry);
  return CONSTRUCT.test(entry) ? say.banNoKeyword(entry) : undefined;
}
