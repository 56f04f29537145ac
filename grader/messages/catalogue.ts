// Each topic's file holds both languages. The Portuguese half has the English half's type, so neither can lack a message.

import { chance } from "./chance.ts";
import { commands } from "./commands.ts";
import { compiled } from "./compiled.ts";
import { dialogues } from "./dialogues.ts";
import { files } from "./files.ts";
import { findings } from "./findings.ts";
import { given } from "./given.ts";
import { gradeHelp } from "./grade-help.ts";
import { hints } from "./hints.ts";
import { importing } from "./import.ts";
import { infer } from "./infer.ts";
import { input } from "./input.ts";
import { interactive } from "./interactive.ts";
import type { Lang } from "./lang.ts";
import { languages } from "./languages.ts";
import { memory } from "./memory.ts";
import { newProblem } from "./new.ts";
import { packs } from "./packs.ts";
import { pointers } from "./pointers.ts";
import { programs } from "./programs.ts";
import { reports } from "./reports.ts";
import { rules } from "./rules.ts";
import { severalFiles } from "./several-files.ts";
import { starters } from "./starters.ts";
import { statements } from "./statements.ts";
import { strength } from "./strength.ts";
import { structure } from "./structure.ts";
import { structures } from "./structures.ts";
import { terms } from "./terms.ts";
import { verify } from "./verify.ts";
import { why } from "./why.ts";

const assemble = (lang: Lang) => ({
  lang,
  /** A line is told with its file, because the submission has several. */
  namesFiles: false,
  several: severalFiles[lang],
  ...terms[lang],
  ...findings[lang],
  ...commands[lang],
  chance: chance[lang],
  files: files[lang],
  given: given[lang],
  gradeHelp: gradeHelp[lang],
  languages: languages[lang],
  compiled: compiled[lang],
  hint: hints[lang],
  program: programs[lang],
  dialogue: dialogues[lang],
  infer: infer[lang],
  input: input[lang],
  interactive: interactive[lang],
  memory: memory[lang],
  report: reports[lang],
  pack: packs[lang],
  rules: rules[lang],
  pointers: pointers[lang],
  starter: starters[lang],
  statement: statements[lang],
  strength: strength[lang],
  structures: structures[lang],
  structure: structure[lang],
  verify: verify[lang],
  why: why[lang],
  newProblem: newProblem[lang],
  importing: importing[lang],
});

const CATALOGUES = { en: assemble("en"), pt: assemble("pt") };

export type Catalogue = ReturnType<typeof assemble>;

export function catalogue(lang: Lang): Catalogue {
  return CATALOGUES[lang];
}

/** The catalogue for telling of a result, which for a whole program never speaks of a function. */
export function catalogueFor(
  { program: isProgram, files: judged }: { program?: true; files?: string[] },
  lang: Lang,
): Catalogue {
  const say = judged ? { ...catalogue(lang), namesFiles: true } : catalogue(lang);
  if (!isProgram) return say;
  const { finding, hint, slow } = say.program;
  return {
    ...say,
    finding: { ...say.finding, ...finding },
    hint: { ...say.hint, ...hint },
    warning: { ...say.warning, stressCutShort: (_, runs) => slow(runs) },
  };
}
