import { join } from "node:path";
import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { allowedLanguages } from "../../languages/languages.ts";
import { allSignatures } from "../../problem/signature.ts";
import { sum } from "../../support/arithmetic.ts";
import type { Type } from "../../values/type.ts";
import { someType } from "../../values/type.ts";
import type { VerifyFinding } from "./report.ts";
import { finding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Counts the inputs. Loading has refused a case that breaks a constraint, and the answer key such a generated input. */
export function checkInputs({ say }: VerifyContext, { cases, plans }: AnswerKey): VerifyFinding[] {
  const generated = sum(plans.map(({ trials }) => trials.length));
  const leftOut = plans.flatMap((plan) => plan.leftOut.slice(0, 1));
  return [
    finding("constraints", "ok", say.constraintsMet(cases.length, generated)),
    ...leftOut.map((error) => finding("constraints", "warning", `${say.leftOut} ${error.reason}`, error)),
  ];
}

/**
 * Warns where a collection's integers can only be those that Java keeps one object for. There `==` on two items works
 * by luck, and no input can show the mistake.
 */
export function checkSharedIntegers({ problem, say }: VerifyContext): VerifyFinding[] {
  const boxing = allowedLanguages(problem).find(({ sharedIntegers }) => sharedIntegers);
  const shared = boxing?.sharedIntegers;
  if (!boxing || !shared) return [];
  const isShared = (type: Type): boolean => {
    const { min, max } = (type.kind === "int" && !type.oneOf && type.range) || {};
    return [min, max].every(
      (bound) => bound && !bound.argument && bound.constant >= shared.min && bound.constant <= shared.max,
    );
  };
  const holdsShared = (type: Type): boolean =>
    ((type.kind === "list" || type.kind === "set") && isShared(type.of)) ||
    (type.kind === "dict" && isShared(type.values));
  return allSignatures(problem.needs).flatMap(({ name, params }) =>
    params
      .filter(({ type }) => someType(type, holdsShared))
      .map((param) =>
        finding("generated", "warning", say.sharedIntegers(name, param.name, boxing.name, shared.min, shared.max), {
          file: join(problem.folder, "problem.yaml"),
        }),
      ),
  );
}
