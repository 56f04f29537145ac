import { languageOfFile } from "../../languages/languages.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { clip } from "../../values/literal.ts";
import { measureStrength, type Strength } from "../strength/measure.ts";
import type { Mutation } from "../strength/mutants.ts";
import { finding, type VerifyFinding } from "./report.ts";
import { callParts, type VerifyContext } from "./tried.ts";

const LINE_ROOM = 160;

/** Mutates the reference, which must be sound. A survivor is never a fault. */
export async function checkStrength(
  context: VerifyContext,
): Promise<{ findings: VerifyFinding[]; strength: Strength }> {
  const { judge, problem, options } = context;
  const say = catalogue(options.lang ?? "en").strength;
  const strength = await measureStrength(judge, problem, options);
  const { file, mutants, notRun, killed, wrong, undistinguished, stressed } = strength;
  const summary = [say.killed(killed, mutants)];
  if (notRun > 0) summary.push(say.notRun(notRun));
  if (undistinguished.length > 0)
    summary.push((stressed ? say.undistinguished : say.unstressed)(undistinguished.length));
  const language = languageOfFile(file, problem);
  const lacksMutators = language !== undefined && !language.syntax;
  if (lacksMutators) summary.push(context.say.noMutators(language.name));
  const isInDoubt = lacksMutators || (!stressed && undistinguished.length > 0);
  const level = isInDoubt ? "warning" : wrong.length > 0 || mutants === 0 ? "note" : "ok";
  const survivors = wrong.map(({ counterexample, ...mutation }) => {
    const lines = [say.wrongMutant, ...change(mutation), context.say.call(...callParts(counterexample))];
    return finding("mutants", "warning", lines.join("\n"), { file, line: mutation.line });
  });
  return { strength, findings: [finding("mutants", level, summary.join(" "), { file }), ...survivors] };
}

function change({ before, after }: Mutation): string[] {
  return [`- ${clip(before, LINE_ROOM)}`, `+ ${clip(after, LINE_ROOM)}`];
}
