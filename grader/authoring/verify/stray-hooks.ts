import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { headerOf } from "../../kinds/hooks/hook.ts";
import { languageOfFile } from "../../languages/languages.ts";
import { textIfAny } from "../../load/own-files.ts";
import type { Problem } from "../../problem/problem.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

const CODE = /\.(py|c|cpp|cc|java|ts)$/;
const HAS_A_JOB = /^(reference|stress|checker|starter|prelude|driver)\./i;
const HOOK_NAME = /\b(requires(_\w+|[A-Z]\w*)?|check(_|[A-Z])\w+)\b/g;

/** Names each file that defines a precondition or a checker under a file name that Juiz does not look for. */
export function checkStrayHooks({ problem, say }: VerifyContext): VerifyFinding[] {
  if (problem.pack) return [];
  const { folder, validator } = problem;
  const ofValidator = Object.keys(validator?.files ?? {}).map((name) => join(folder, validator?.folder ?? "", name));
  return readdirSync(folder).flatMap((name) => {
    const file = join(folder, name);
    const hook = CODE.test(name) && !HAS_A_JOB.test(name) && !ofValidator.includes(file) && hookIn(file, problem);
    if (!hook) return [];
    const wanted = `${hook.startsWith("check") ? "checker" : "stress"}${extname(name)}`;
    return finding("files", "warning", say.strayHook(name, hook, wanted), { file });
  });
}

/** A function that students are asked for is no hook, whatever its name. */
function hookIn(file: string, { tasks }: Problem): string | undefined {
  const language = languageOfFile(file);
  if (!language) return undefined;
  const text = textIfAny(file);
  const asked = tasks.map(({ name }) => language.functionName(name));
  return [...new Set(text.match(HOOK_NAME))].find((name) => !asked.includes(name) && headerOf(name, text, language));
}
