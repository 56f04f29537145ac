import type { AnswerKey } from "../judge/answer-key.ts";
import type { Trial } from "../judge/assess.ts";
import { callCode, drawingsOf } from "../judge/call-text.ts";
import { outcomeCode, taggedOutcome } from "../judge/failed-call.ts";
import type { Picture } from "../judge/result.ts";
import type { Language } from "../languages/language.ts";
import { allowedLanguages, LANGUAGES } from "../languages/languages.ts";
import { type Catalogue, catalogue } from "../messages/catalogue.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import type { Problem, Signature } from "../problem/problem.ts";
import { tidy } from "../values/output.ts";
import { type Block, gridBlocks } from "./blocks.ts";
import { constraintWords } from "./constraints.ts";

export interface Example extends Trial {
  picture?: Picture;
}

/** The examples in the order of cases.yaml, with their answers and pictures. */
export async function examplesOf(key: AnswerKey): Promise<Example[]> {
  const trials = key.problem.cases
    .filter(({ example }) => example)
    .flatMap((one) => key.cases.filter((trial) => trial.case === one));
  return Promise.all(
    trials.map(async ({ input, expected }) => ({ input, expected, picture: await key.picture(input) })),
  );
}

/** The instructor's text, then all that is generated from the problem's data and so cannot drift from it. */
export function statementBlocks(problem: Problem, examples: Example[], language: Language, lang: Lang): Block[] {
  const say = catalogue(lang);
  const heading = (text: string): Block => ({ kind: "heading", text });
  return [
    { kind: "markdown", text: inLang(problem.statement, lang) },
    heading(say.statement.write),
    { kind: "code", lines: problem.functions.map((signature) => language.declaration(signature)) },
    heading(say.statement.constraints),
    {
      kind: "list",
      items: [
        ...problem.functions.flatMap((one) => functionRules(one, problem, language, say)),
        ...problemRules(problem, say),
      ],
    },
    ...(examples.length > 0 ? [heading(say.statement.examples)] : []),
    ...examples.flatMap((example) => exampleBlocks(example, language, lang)),
  ];
}

function functionRules(
  signature: Signature,
  problem: Problem,
  language: Language,
  { statement: say }: Catalogue,
): string[] {
  const { params, returns, prints, changes, raises } = signature;
  const name = language.functionName(signature.name);
  const constrained = params.map((param) => {
    const words = constraintWords(param.type, language.notation, say);
    return words && `${problem.functions.length > 1 ? `${name}, ` : ""}${param.name}: ${words}.`;
  });
  return [
    ...constrained,
    returns.kind === "float" ? say.tolerance(name, String(returns.tolerance)) : "",
    prints ? say.mustPrint(name) : "",
    changes.length > 0 ? say.mustChange(name, changes.join(", ")) : "",
    raises.length > 0 ? say.mayRaise(name, raises.join(", ")) : "",
  ].filter(Boolean);
}

function problemRules(problem: Problem, { statement: say, unit }: Catalogue): string[] {
  const { rules, limits, functions } = problem;
  const allowed = allowedLanguages(problem);
  return [
    rules.printing === "forbid" && !functions.every(({ prints }) => prints) ? say.mustNotPrint : "",
    rules.mutation === "forbid" && !functions.every(({ changes }) => changes.length > 0) ? say.mustNotMutate : "",
    rules.banned.length > 0 ? say.mustNotUse(rules.banned.join(", ")) : "",
    say.limits(unit.time(limits.timeMs), unit.bytes(limits.memoryBytes)),
    allowed.length < LANGUAGES.length ? say.languages(allowed.map(({ name }) => name).join(", ")) : "",
  ].filter(Boolean);
}

function exampleBlocks({ input, expected, picture }: Example, language: Language, lang: Lang): Block[] {
  const all = catalogue(lang);
  const say = all.statement;
  const { returns, after = {} } = outcomeCode(taggedOutcome(input, expected), language);
  const lines = [callCode(input, language).text];
  if (returns !== undefined && input.signature.returns.kind !== "none") lines.push(say.returns(returns));
  if (expected.raises !== undefined) lines.push(say.raises(expected.raises));
  lines.push(...Object.entries(after).map(([param, value]) => say.leaves(param, value)));
  if (expected.prints !== undefined)
    lines.push(
      say.prints,
      ...tidy(expected.prints)
        .split("\n")
        .map((line) => `    ${line}`),
    );
  return [{ kind: "code", lines }, ...gridBlocks(drawingsOf(input), picture, lang, all)];
}
