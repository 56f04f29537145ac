import { join } from "node:path";
import { openCaller } from "../../languages/caller.ts";
import type { Language } from "../../languages/language.ts";
import { languageOfFile } from "../../languages/languages.ts";
import { ProblemError } from "../../problem/problem.ts";
import { referenceFault } from "../reference-outcome.ts";
import type { AnswerKey } from "./answer-key.ts";

// Tried alone now, because in a student's run its failure could not be told from theirs.
export async function checkPreludes(key: AnswerKey): Promise<void> {
  for (const [extension, source] of Object.entries(key.problem.preludes)) {
    const file = join(key.problem.folder, `prelude${extension}`);
    const language = languageOfFile(file) as Language;
    const target = { ...key.standards(language, source), preludes: {} };
    const build = await language.build(source, target);
    if ("syntax" in build)
      throw new ProblemError({ file, line: build.syntax.line }, `does not compile: ${build.syntax.message}`);
    const caller = await openCaller(key.sandbox, build, target.limits);
    const loaded = await caller.load().finally(() => caller.close());
    if (loaded.event.kind !== "loaded") throw referenceFault(file, loaded, "while it was loading", "prelude");
  }
}
