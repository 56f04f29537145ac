import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { kindOfTask } from "../kinds/kinds.ts";
import type { Language } from "../languages/language.ts";
import { providedFor } from "../languages/provided.ts";
import { programText } from "../languages/starter.ts";
import { catalogue } from "../messages/catalogue.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import type { Problem } from "../problem/problem.ts";
import { hasCalls } from "../problem/signature.ts";
import { decodeText } from "../support/encoding.ts";
import { escapeControls } from "../support/text.ts";
import { plainLine } from "../values/dialogue.ts";
import { type Example, exampleLines } from "./examples.ts";
import { introductionOf, isDriven } from "./introduction.ts";

export interface HandoutFile {
  name: string;
  source: string;
}

/** The file that a student starts from: the instructor's own `starter.<ext>` or empty functions, with the examples. */
export function starterFile(
  problem: Problem,
  examples: Example[],
  language: Language,
  lang: Lang,
): HandoutFile | undefined {
  const all = catalogue(lang);
  const say = all.starter;
  const extension = language.extensions[0];
  const name = `starter${extension}`;
  const path = join(problem.folder, name);
  const own = existsSync(path) ? decodeText(readFileSync(path)) : undefined;
  if (own !== undefined && problem.pack) return { name, source: own };
  const oneLine = (text: string): string => escapeControls(text.replace(/\s+/g, " ").trim());
  const header = [inLang(problem.title, lang), say.handIn(`${problem.id}${extension}`)].map(oneLine);
  if (isDriven(problem) && language.driving) {
    const { comment } = language.driving;
    const lines = [...header, introductionOf(problem, all).tryIt];
    return { name, source: own ?? programText(lines, comment, [comment(say.todo)]) };
  }
  if (problem.needs.main && !hasCalls(problem.needs)) {
    const input = examples[0]?.input;
    const task = input?.task ?? problem.tasks[0];
    const opening = task && kindOfTask(task).show.opening?.(input, language);
    const source = own ?? language.programStarter?.([...header, introductionOf(problem, all).tryIt], say.todo, opening);
    return source === undefined ? undefined : { name, source };
  }
  const source = language.starter({
    header,
    ...problem.needs,
    examples: examples.flatMap((example) => {
      const [first, ...steps] = kindOfTask(example.input.task).call.calls(example);
      const lines = exampleLines(example, language, all).map(plainLine).map(escapeControls);
      return first
        ? { ...first, steps, oneOfMany: example.oneOfMany, hasFiles: Boolean(example.input.folder), lines }
        : [];
    }),
    prelude: preludeOf(problem, language),
    provided: providedFor(problem, language).code,
    own,
    say,
  });
  return { name, source };
}

export function preludeOf({ preludes }: Problem, { preludeExtensions = [] }: Language): HandoutFile | undefined {
  const extension = preludeExtensions.find((candidate) => candidate in preludes);
  return extension === undefined ? undefined : { name: `prelude${extension}`, source: preludes[extension] ?? "" };
}
