import { kindOfTask } from "../kinds/kinds.ts";
import type { Language } from "../languages/language.ts";
import { allowedLanguages, LANGUAGES } from "../languages/languages.ts";
import { ungivenRecords } from "../languages/ungiven-records.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { isConstruct } from "../problem/constructs.ts";
import { limitsFor, type Problem } from "../problem/problem.ts";
import { topLevelSignatures } from "../problem/signature.ts";
import { codeRuleSentences } from "./code-rules.ts";
import { memoryRuleSentences } from "./memory-rules.ts";

/** A sentence for each constraint, rule and limit that holds in this programming language. */
export function ruleSentences(problem: Problem, language: Language, all: Catalogue): string[] {
  const isAlone = problem.tasks.length === 1;
  const sentences = [
    ...problem.tasks.flatMap((task) => kindOfTask(task).show.rules(task, language, all, isAlone)),
    ...codeRuleSentences(problem, language, all),
    ...memoryRuleSentences(problem, language, all),
    ...problemRules(problem, language, all),
  ];
  return [...new Set(sentences)].filter(Boolean);
}

function problemRules(problem: Problem, language: Language, { statement: say, unit, program }: Catalogue): string[] {
  const { rules, needs, cases } = problem;
  const functions = topLevelSignatures(needs);
  const { timeMs, memoryBytes } = limitsFor(problem, language.id);
  const banned = rules.banned.filter((entry) => !isConstruct(entry));
  const allowed = allowedLanguages(problem);
  const otherTimes = allowed
    .map(({ id, name }) => ({ name, time: limitsFor(problem, id).timeMs }))
    .filter(({ time }) => time !== timeMs)
    .map(({ name, time }) => `${name} ${unit.time(time)}`);
  return [
    ...allowed.flatMap((one) =>
      ungivenRecords(problem, one).map(([name, fields]) => say.defineRecord(one.name, name, fields.join(", "))),
    ),
    rules.printing === "forbid" && !functions.every(({ prints }) => prints) ? say.mustNotPrint : "",
    rules.mutation === "forbid" && !functions.every(({ changes }) => changes.length > 0) ? say.mustNotMutate : "",
    banned.length > 0 ? say.mustNotUse(banned.join(", ")) : "",
    (needs.main || functions.length === 0 ? program : say).limits(unit.time(timeMs), unit.bytes(memoryBytes)),
    otherTimes.length > 0 ? say.otherTimes(otherTimes.join(", ")) : "",
    cases.some(({ group }) => group !== undefined) ? say.groups : "",
    allowed.map(({ id }) => id).join() !== LANGUAGES.map(({ id }) => id).join()
      ? say.languages(allowed.map(({ name }) => name).join(", "))
      : "",
  ];
}
