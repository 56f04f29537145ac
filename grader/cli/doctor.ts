import type { Command } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { aligned, styleFor } from "../report/style.ts";
import { escapeControls } from "../values/text.ts";
import { type CommonOptions, withCommonOptions } from "./options.ts";
import { EXIT, print, printJson } from "./output.ts";

export function addDoctor(program: Command, lang: Lang): void {
  withCommonOptions(program.command("doctor"), lang)
    .description(catalogue(lang).help.doctor)
    .action((options: CommonOptions) => run(options, lang));
}

async function run(options: CommonOptions, lang: Lang): Promise<void> {
  const { diagnose } = await import("../judge/doctor.ts");
  const checks = await diagnose(lang, options.sandbox);
  const ok = checks.every((check) => check.ok);
  process.exitCode = ok ? EXIT.done : EXIT.failed;
  if (options.json) return printJson({ ok, checks });
  const { paint } = styleFor(process.stdout);
  const rows = checks.map(({ name, ok, detail }) => [
    paint(ok ? "green" : "red", `${ok ? "✓" : "✗"} ${name}`),
    escapeControls(detail),
  ]);
  print(`${aligned(rows).join("\n")}\n`);
}
