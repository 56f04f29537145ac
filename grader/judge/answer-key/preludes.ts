import { join } from "node:path";
import { referenceFault } from "../../findings/reference-fault.ts";
import type { Language } from "../../languages/language.ts";
import { languageOfFile } from "../../languages/languages.ts";
import type { Observation } from "../../languages/observation.ts";
import { singleFile } from "../../languages/sources.ts";
import type { Problem } from "../../problem/problem.ts";
import { limitsFor, type ProblemError } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { ProblemProgram } from "../problem-program.ts";

/** Loads each prelude alone. In a student's run, its failure could not be told from theirs. */
export async function checkPreludes(problem: Problem, sandbox: Sandbox): Promise<void> {
  for (const [extension, text] of Object.entries(problem.preludes)) {
    const language = languageOfFile(`prelude${extension}`) as Language;
    const sources = singleFile(join(problem.folder, `prelude${extension}`), text, "problem");
    const target = { ...problem.needs, limits: limitsFor(problem, language.id), sandbox };
    const fault = (loaded: Observation): ProblemError =>
      referenceFault(sources, loaded, "while it was loading", "prelude");
    const prelude = await ProblemProgram.build({ language, sources }, target, fault);
    await prelude.inTurn(async () => {}).finally(() => prelude.close());
  }
}
