import { join } from "node:path";
import { brokenRules } from "../../judge/assess/code-rules/code-rules.ts";
import { admit, readSubmission } from "../../judge/submission.ts";
import { findingWords } from "../../judge/wording/wording.ts";
import { allowedLanguages, inexpressible, languagesOf } from "../../languages/languages.ts";
import { withProvided } from "../../languages/provided.ts";
import { sortOfEntry } from "../../languages/syntax/rule-entries.ts";
import { type Catalogue, catalogue } from "../../messages/catalogue.ts";
import { type CodeRules, combined, hasDemands } from "../../problem/code-rules.ts";
import { CONSTRUCTS } from "../../problem/constructs.ts";
import type { Problem } from "../../problem/problem.ts";
import { topLevelSignatures } from "../../problem/signature.ts";
import { closest } from "../../support/text.ts";
import { finding, type Level, type VerifyFinding } from "./report.ts";
import type { Tried, VerifyContext } from "./tried.ts";

type Say = Catalogue["rules"]["verify"];
type Said = [level: Level, message: string];

const LOOPS = /^(for|while|do|loop|while-true|generator-expression|(\w+-)?comprehension)$/;

/** Looks for rules on code that are misspelt, that contradict each other, or that shut a language out. */
export function checkCodeRules({ problem, options }: Pick<VerifyContext, "problem" | "options">): VerifyFinding[] {
  const say = catalogue(options.lang ?? "en").rules.verify;
  const { rules, needs } = problem;
  const asked = topLevelSignatures(needs).map(({ name }) => name);
  const own = Object.entries(rules.functions ?? {});
  const said: Said[] = [
    ...misspeltEntries("rules", rules, problem, say),
    ...contradictions("rules", rules, say),
    ...own.flatMap(([name, one]) => [
      ...unknownFunction(name, problem, say),
      ...misspeltEntries(`rules.functions.${name}`, one, problem, say),
      ...contradictions(`rules.functions.${name}`, asked.includes(name) ? combined(rules, one) : one, say),
    ]),
    ...(rules.lines && asked.length === 0 ? [["fault", say.linesOfProgram] satisfies Said] : []),
    ...shutOut(problem, say),
  ];
  return said.map(([level, message]) =>
    finding("rules", level, message, { file: join(problem.folder, "problem.yaml") }),
  );
}

/** Checks the reference if students may use its language, and warns if nothing shows that the rules can be kept. */
export async function checkRulesKept(context: VerifyContext, solutions: Tried[]): Promise<VerifyFinding[]> {
  const { judge, problem, options } = context;
  const all = catalogue(options.lang ?? "en");
  const file = problem.referenceFile;
  const admission = file ? admit(readSubmission(file, problem), problem) : undefined;
  const isProved = solutions.some(({ result }) => result.verdict === "accepted");
  if (!file || !admission || admission.refusal) {
    const hasRules = hasDemands(problem.rules) || problem.rules.functions;
    const place = { file: join(problem.folder, "problem.yaml") };
    return hasRules && !isProved ? [finding("rules", "warning", all.rules.verify.unproved, place)] : [];
  }
  const code = { ...admission, sources: withProvided(problem, admission.language, admission.sources) };
  const [broken] = (await brokenRules(code, problem, problem.tasks, judge.sandbox)).values();
  if (!broken) return [];
  // A reference only gives the answers, so it may be written in any way once a solution keeps the rules.
  const message = all.rules.verify.broken(findingWords(broken, all).message);
  return [finding("rules", isProved ? "note" : "fault", message, { file, line: broken.line })];
}

/** An entry that is no construct or keyword is a name, so a misspelt one would fail every submission, or ban nothing. */
function misspeltEntries(key: string, { require = [], banned }: CodeRules, problem: Problem, say: Say): Said[] {
  const syntaxes = languagesOf(problem).flatMap(({ syntax }) => syntax ?? []);
  const asked = topLevelSignatures(problem.needs).map(({ name }) => name);
  const isName = (entry: string): boolean =>
    !asked.includes(entry) && syntaxes.every((syntax) => sortOfEntry(entry, syntax) === "name");
  const check = (list: string, entry: string, demand: string, known: string[]): Said[] => {
    const ownKey = /^(recurs|loops$)/i.exec(entry) && (/^l/i.test(entry) ? "loops" : "recursion");
    if (ownKey) return [["fault", say.ownKey(`${key}.${list}`, entry, `${ownKey}: ${demand}`)]];
    const plain = entry
      .toLowerCase()
      .replaceAll("_", "-")
      .replace(/^regexp?$/, "regular-expression");
    const meant = known.includes(plain) ? plain : entry.length > 5 && closest(plain, known);
    return meant ? [[entry.includes("-") ? "fault" : "warning", say.misspelt(`${key}.${list}`, entry, meant)]] : [];
  };
  return [
    ...require
      .filter(isName)
      .flatMap((entry) => check("require", entry, "require", [...CONSTRUCTS, "for", "while", ...asked])),
    ...banned
      .filter((entry) => isName(entry) && /compr|^while./i.test(entry))
      .flatMap((entry) => check("banned", entry, "forbid", [...CONSTRUCTS])),
  ];
}

function contradictions(key: string, { require = [], banned, loops }: CodeRules, say: Say): Said[] {
  const forbidsLoops = loops === "forbid" || banned.includes("loop");
  const isForbidden = (entry: string): boolean =>
    banned.includes(entry) ||
    (forbidsLoops && LOOPS.test(entry)) ||
    (entry.endsWith("comprehension") && (banned.includes("for") || banned.includes("comprehension")));
  return require.filter(isForbidden).map((entry) => ["fault", say.contradiction(key, entry)]);
}

/** A name that the problem does not ask for is a helper that students must write, unless it is close to one that it does. */
function unknownFunction(name: string, { needs }: Problem, say: Say): Said[] {
  const known = [
    ...topLevelSignatures(needs).map((one) => one.name),
    ...needs.classes.flatMap((one) => one.methods.map((method) => `${one.name}.${method.name}`)),
  ];
  const meant = known.includes(name) ? undefined : closest(name, known);
  return meant ? [["warning", say.unknownFunction(name, meant)]] : [];
}

function shutOut(problem: Problem, say: Say): Said[] {
  if (problem.languages) return [];
  const level = allowedLanguages(problem).length > 0 ? "note" : "fault";
  return allowedLanguages({ ...problem, rules: undefined }).flatMap((language) => {
    const lack = inexpressible(language, problem);
    return lack ? [[level, say.notOffered(language.name, lack.type)] satisfies Said] : [];
  });
}
