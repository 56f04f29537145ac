import type { Command } from "commander";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { escapeControls } from "../values/text.ts";
import { examples, withOutputOptions } from "./options.ts";
import { print, printJson } from "./output.ts";

export function addBackup(program: Command, lang: Lang): void {
  const say = serving[lang];
  withOutputOptions(program.command("backup"), lang)
    .description(say.backup)
    .requiredOption("--data <dir>", say.data)
    .requiredOption("--out <dir>", say.backupOut)
    .addHelpText("after", examples(lang, "juiz backup --data juiz-data --out backups/monday"))
    .action(async ({ data, out, json }: { data: string; out: string; json?: boolean }) => {
      const file = (await import("../service/storage/backup.ts")).backUp(data, out);
      if (json) printJson({ file });
      else print(`${escapeControls(say.backedUp(file, out))}\n`);
    });
}
