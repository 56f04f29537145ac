import type { Language } from "../languages/language.ts";
import { shownName, sortOfEntry } from "../languages/syntax/rule-entries.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { entryWords } from "../messages/rules.ts";
import { type CodeRules, combined } from "../problem/code-rules.ts";
import { isConstruct } from "../problem/constructs.ts";
import type { Problem } from "../problem/problem.ts";
import { topLevelSignatures } from "../problem/signature.ts";

/** A sentence for each rule on how the code is written, but for the names and keywords that the whole problem bans. */
export function codeRuleSentences({ rules, needs }: Problem, language: Language, { rules: say }: Catalogue): string[] {
  const own = new Map(Object.entries(rules.functions ?? {}));
  const general = { ...rules, banned: rules.banned.filter(isConstruct) };
  const asked = topLevelSignatures(needs).map(({ name }) => name);
  const isClass = (name?: string): boolean => needs.classes.some((one) => one.name === name);
  const sets: [name: string | undefined, CodeRules][] = [
    ...(asked.length > 0 ? asked : [undefined]).map((name): [string | undefined, CodeRules] => [
      name,
      combined(general, own.get(name ?? "")),
    ]),
    ...[...own].filter(([name]) => !asked.includes(name)),
  ];
  return sets.flatMap(([name, { banned, require = [], recursion, loops, lines }]) => {
    const who = name ? shownName(name, language) : say.yourCode;
    const words = (text: string): string => entryWords({ sort: sortOfEntry(text, language.syntax), text }, say);
    const constructs = language.syntax?.outline.constructs ?? {};
    const noLoops = constructs.comprehension ? say.noLoopsNorComprehensions : say.noLoops;
    const required = [
      ...(recursion === "require" ? [say.construct.recursion] : []),
      ...(loops === "require" ? [say.construct.loop] : []),
      ...require
        .filter((entry) => entry !== name)
        .map((entry) => words(asked.includes(entry) ? shownName(entry, language) : entry)),
    ];
    const forbidden = [
      ...(recursion === "forbid" ? [say.construct.recursion] : []),
      ...(loops === "forbid" ? [noLoops] : []),
      ...banned.filter((entry) => !isConstruct(entry) || constructs[entry]).map(words),
    ];
    return [
      ...required.map((what) => say.mustUse(who, what)),
      ...forbidden.map((what) => say.mustNotUse(who, what)),
      ...(lines && name ? [say.atMostLines(isClass(name) ? say.eachMethod(who) : who, lines)] : []),
    ];
  });
}
