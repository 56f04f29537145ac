import type { Language } from "../languages/language.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { Problem } from "../problem/problem.ts";
import type { Signature } from "../problem/signature.ts";
import { layoutOf, someType } from "../values/type.ts";

/** A sentence for each rule on memory that holds in this language, and for each argument that a function consumes. */
export function memoryRuleSentences({ rules, needs }: Problem, language: Language, all: Catalogue): string[] {
  const say = all.memory.statement;
  const { memory = "allow", leaks = "allow" } = language.memorySamples ? rules : {};
  const ofConsumed = ({ name, params, changes, consumes = [] }: Signature): string[] =>
    params
      .filter((param) => consumes.includes(param.name))
      .map((param) => {
        const names = [language.functionName(name), language.functionName(param.name)] as const;
        if (leaks !== "allow" && someType(param.type, (part) => layoutOf(part) !== undefined))
          return say.mustFree(...names);
        return changes.includes(param.name) ? "" : say.consumes(...names);
      });
  return [
    ...needs.functions.flatMap(ofConsumed),
    leaks === "allow" ? "" : say.leaks[leaks],
    memory === "allow" ? "" : say.memory[memory],
  ];
}
