import { type Command, Option } from "commander";
import type { ImportReport } from "../formats/import.ts";
import { catalogue } from "../messages/catalogue.ts";
import { LANGS, type Lang } from "../messages/lang.ts";
import { escapeControls } from "../support/text.ts";
import { inferEach } from "./infer.ts";
import { examples } from "./options.ts";
import { prepareFolder } from "./out-folder.ts";
import { EXIT, print, printJson } from "./output.ts";

interface Options {
  out: string;
  json?: boolean;
  infer?: boolean;
}

export function addImport(program: Command, lang: Lang): void {
  const { importing: say, help, infer } = catalogue(lang);
  program
    .command("import")
    .description(say.help)
    .argument("<source>", say.helpSource)
    .requiredOption("--out <dir>", say.helpOut)
    .option("--infer", infer.helpOnImport)
    .option("--json", help.json)
    .addOption(new Option("--lang <lang>", help.lang).choices(LANGS))
    .addHelpText(
      "after",
      examples(lang, "juiz import contests/2024 --out problems", "juiz import bank.xml --out problems"),
    )
    .action((source: string, options: Options) => run(source, options, lang));
}

async function run(source: string, { out, json, infer }: Options, lang: Lang): Promise<void> {
  const { importProblems } = await import("../formats/import.ts");
  const tidy = prepareFolder(out, source, []);
  const report = await importProblems(source, out, lang).finally(tidy);
  if (report.skipped.length > 0) process.exitCode = report.problems.length > 0 ? EXIT.notAccepted : EXIT.wrongCall;
  if (!json) print(escapeControls(reportText(report, out, lang, !infer)));
  const folders = report.problems.map(({ folder }) => folder);
  if (infer && folders.length > 0 && !json) print("\n");
  const inferred = infer ? await inferEach(folders, { json, sandbox: true }, lang) : undefined;
  if (json) printJson({ ...report, inferred });
}

function reportText({ problems, skipped, notes }: ImportReport, out: string, lang: Lang, offersInfer: boolean): string {
  const { importing: say, infer } = catalogue(lang);
  const place = `--problems ${/\s/.test(out) ? `"${out}"` : out}`;
  const next = [`${say.next} juiz verify ${place}`, ...(offersInfer ? [`${infer.offer} juiz infer ${place}`] : [])];
  return [
    ...problems.flatMap(({ folder, cases, notes }) => [
      `✓ ${folder}   ${say.cases(cases)}`,
      ...notes.map((note) => `    ! ${note}`),
    ]),
    ...skipped.map(({ from, why }) => `✗ ${from}   ${say.skipped}\n    ${why}`),
    ...(notes.length > 0 ? ["", ...notes.map((note) => `! ${note}`)] : []),
    "",
    say.summary(problems.length, problems.length + skipped.length),
    ...(problems.length > 0 ? next : []),
    "",
  ].join("\n");
}
