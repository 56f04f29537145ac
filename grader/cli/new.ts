import { type Command, Option } from "commander";
import { REFERENCE_LANGUAGES, type ReferenceLanguage } from "../authoring/new/template.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { DEFAULT_PROBLEMS, refuseTakenId } from "../problem/find.ts";
import { type CommonOptions, examples, withCommonOptions } from "./options.ts";
import { print, printJson } from "./output.ts";

interface Options extends CommonOptions {
  reference: ReferenceLanguage;
  program?: boolean;
}

export function addNew(program: Command, lang: Lang): void {
  const say = catalogue(lang).newProblem;
  withCommonOptions(program.command("new"), lang)
    .description(say.help)
    .argument("<id>", say.helpId)
    .addOption(new Option("--reference <id>", say.helpReference).choices(REFERENCE_LANGUAGES).default("typescript"))
    .option("--program", say.helpProgram)
    .addHelpText("after", examples(lang, "juiz new largest", "juiz new largest --reference python"))
    .action((id: string, options: Options) => run(id, options, lang));
}

async function run(id: string, { problems, reference, program, json }: Options, lang: Lang): Promise<void> {
  const { writeNewProblem } = await import("../authoring/new/new.ts");
  refuseTakenId(id, problems);
  const written = writeNewProblem(id, problems, reference, program);
  if (json) return printJson(written);
  const say = catalogue(lang).newProblem;
  const files = written.files.map((file) => `    ${file}`).join("\n");
  const name = problems === DEFAULT_PROBLEMS ? written.id : written.folder;
  const argument = /\s/.test(name) ? `"${name}"` : name;
  print(`${say.written(written.folder)}\n\n${files}\n\n${say.next} juiz verify ${argument}\n`);
}
