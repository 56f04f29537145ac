import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import type { MachineNeeds } from "../judge/doctor.ts";
import { loadProblem } from "../load/load.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { problemsById } from "../problem/find.ts";
import { readLanguageSettings } from "../problem/language-settings.ts";
import { ProblemError } from "../problem/problem.ts";
import { aligned, styleFor } from "../report/style.ts";
import { escapeControls } from "../support/text.ts";
import { type CommonOptions, withCommonOptions } from "./options.ts";
import { EXIT, print, printJson } from "./output.ts";

export function addDoctor(program: Command, lang: Lang): void {
  withCommonOptions(program.command("doctor"), lang)
    .description(catalogue(lang).help.doctor)
    .action((options: CommonOptions) => run(options, lang));
}

async function run(options: CommonOptions, lang: Lang): Promise<void> {
  const { diagnose } = await import("../judge/doctor.ts");
  const checks = await diagnose(lang, options.sandbox, needsOf(options.problems));
  const ok = checks.every((check) => check.ok || check.optional);
  process.exitCode = ok ? EXIT.done : EXIT.failed;
  if (options.json) return printJson({ ok, checks });
  const { paint } = styleFor(process.stdout);
  const rows = checks.map(({ name, ok, optional, detail }) => [
    optional ? `- ${name}` : paint(ok ? "green" : "red", `${ok ? "✓" : "✗"} ${escapeControls(name)}`),
    escapeControls(detail),
  ]);
  print(`${aligned(rows).join("\n")}\n`);
}

/** A problem that does not load is for `verify` to report; its languages.yaml is still tried. */
function needsOf(problems: string): MachineNeeds[] {
  if (!existsSync(problems) || !statSync(problems).isDirectory()) return [];
  const folders = [problems, ...[...problemsById(problems).values()].flat()];
  return folders.map((folder) => {
    try {
      return loadProblem(folder);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      return { languageSettings: readLanguageSettings(folder) };
    }
  });
}
