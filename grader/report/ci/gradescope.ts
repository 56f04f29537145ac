import type { Verdict } from "../../findings/verdict.ts";
import type { Result } from "../../judge/result/result.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { ci } from "../../messages/ci.ts";
import type { Lang } from "../../messages/lang.ts";
import { sum } from "../../support/arithmetic.ts";
import { resultText } from "../terminal.ts";

/** Points are shared out in whole ten-thousandths, so that they add up. */
const UNITS = 10_000;

// Every output is declared as text, or Gradescope would render what a student printed as HTML.
const AS_TEXT = { output_format: "text", test_output_format: "text", test_name_format: "text" };

/** A case, or a function's generated inputs: it earns all of its weight or none. */
interface Part {
  name: string;
  verdict: Verdict | "skipped";
  weight: number;
}

/** Gradescope's `results.json`. The judge's own failure gives neither a score nor tests, which would sum to one. */
export function gradescopeResults(result: Result, lang: Lang, maxScore: number = result.maxScore): object {
  const output = resultText(result, lang);
  const extra_data = { verdict: result.verdict, judgedWith: result.judgedWith };
  if (result.score === null) return { output: `${ci[lang].noScore}\n\n${output}`, ...AS_TEXT, extra_data };
  const possible = Math.round(maxScore * UNITS);
  const earned = Math.round((possible * result.score) / result.maxScore);
  const parts = partsOf(result, lang);
  const worth = new Map([
    ...shareOut(earned, parts.filter(passed)),
    ...shareOut(
      possible - earned,
      parts.filter((part) => !passed(part)),
    ),
  ]);
  const tests = parts.map((part) => ({
    name: part.name,
    score: passed(part) ? (worth.get(part) ?? 0) / UNITS : 0,
    max_score: (worth.get(part) ?? 0) / UNITS,
    status: passed(part) ? "passed" : "failed",
    output: part.verdict === "skipped" ? ci[lang].notRun : catalogue(lang).verdict[part.verdict],
  }));
  return { score: earned / UNITS, output, ...AS_TEXT, tests, extra_data };
}

function partsOf({ cases, stress, problem, verdict, maxScore }: Result, lang: Lang): Part[] {
  const say = ci[lang];
  const functions = stress?.functions ?? [];
  const casesShare = Math.max(0, maxScore - sum(functions.map(({ maxPoints }) => maxPoints)));
  const casesPoints = sum(cases.map(({ maxPoints }) => maxPoints));
  const parts = [
    ...cases.map(({ name, verdict, example, maxPoints }) => ({
      name: example ? say.example(name) : say.hiddenCase(name),
      verdict,
      weight: maxPoints && (casesShare * maxPoints) / casesPoints,
    })),
    ...functions.map(({ name, verdict, maxPoints }) => ({ name: say.generated(name), verdict, weight: maxPoints })),
  ];
  // Where nothing carries points, the verdict alone decides the score.
  return parts.some(({ weight }) => weight > 0) ? parts : [...parts, { name: problem, verdict, weight: maxScore }];
}

/** Rounds the running total and not each share, so that no unit is lost. */
function shareOut(units: number, parts: Part[]): [Part, number][] {
  const whole = sum(parts.map(({ weight }) => weight)) || 1;
  let weightSoFar = 0;
  let given = 0;
  return parts.map((part) => {
    weightSoFar += part.weight;
    const share = Math.round((units * weightSoFar) / whole) - given;
    given += share;
    return [part, share];
  });
}

function passed({ verdict }: Part): boolean {
  return verdict === "accepted";
}
